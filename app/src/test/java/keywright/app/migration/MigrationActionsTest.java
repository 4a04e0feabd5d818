package keywright.app.migration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import keywright.app.window.WindowTest;
import org.junit.jupiter.api.Test;

class MigrationActionsTest extends WindowTest {
    private static final String SCHEMA = """
            CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TABLE k.t (p int PRIMARY KEY, %s text);
            """;

    @Test
    void theMigrationIsSavedAsItIsShown() throws IOException {
        open(SCHEMA.formatted("fresh"));
        willChoose(Files.writeString(folder.resolve("old.cql"), SCHEMA.formatted("stale")));
        command("Migration from another file");
        awaitText(".migration", "The script runs 1 of 2 steps");

        clickOn(".migration .check-box");
        willChoose(folder.resolve("migration.cql"));
        answer("Save…");

        awaitText(".migration", "Saved as");
        assertThat(folder.resolve("migration.cql"))
                .content(UTF_8)
                .contains("\nALTER TABLE k.t ADD fresh text;", "\nALTER TABLE k.t DROP stale;");
    }

    @Test
    void theReviewIsWrittenWhereTheUserChooses() {
        open(SCHEMA.formatted("note"));
        willChoose(folder.resolve("review.html"));

        command("Export design review");

        awaitText(".root", "Exported the design review");
        assertThat(folder.resolve("review.html")).content(UTF_8).contains("<h1>k</h1>", "k.t");
    }
}
