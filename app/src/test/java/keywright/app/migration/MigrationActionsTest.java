package keywright.app.migration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import keywright.app.window.WindowTest;
import keywright.design.project.Edit;
import keywright.language.schema.Column;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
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
    void aKeyChangeSinceTheDeployedDesignIsSavedAsAPackage() {
        open(SCHEMA.formatted("note"));
        command("Mark as deployed");
        interact(() -> workbench().edit(new Edit("Rekey", (project, ids) -> {
            Table table = project.schema().tables().get(0);
            PrimaryKey key =
                    new PrimaryKey(table.columns().stream().map(Column::id).toList(), List.of());
            return project.withSchema(TableEdits.change(project.schema(), table.id(), old -> old.withKey(key)));
        })));
        command("Migration from the deployed design");
        awaitText(".migration", "The script runs 1 of");

        willChoose(folder);
        answer("Save the package…");

        awaitText(".migration", "Saved in");
        assertThat(folder.resolve("migration/migration.cql"))
                .content(UTF_8)
                .contains("keywright backfill --from k.t --to k.t_v2");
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
