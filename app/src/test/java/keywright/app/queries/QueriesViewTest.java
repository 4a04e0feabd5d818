package keywright.app.queries;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import keywright.analysis.cost.SavedQuery;
import keywright.app.window.WindowTest;
import keywright.design.project.Project;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class QueriesViewTest extends WindowTest {
    @Test
    void aRepositoryGivesItsQueriesWhichAreCheckedAndCanBeMendedAndRun() throws IOException {
        Path repository = Files.createDirectory(folder.resolve("shop"));
        Files.writeString(repository.resolve("schema.cql"), "CREATE TABLE shop.carts (id int PRIMARY KEY, total int);");
        Files.writeString(repository.resolve("carts.py"), """
                from cassandra.cluster import Cluster
                def total(session):
                    return session.execute("SELECT total FROM shop.carts WHERE total = 1")
                """);
        open(Project.EMPTY);

        willChoose(repository);
        command("Read source code");
        awaitText("#queries", "carts.py:3");
        awaitText("#query-findings", "total");

        CodeArea area = lookup("#query-editor .code-area").query();
        clickOn(area);
        interact(() -> area.replaceText("SELECT total FROM shop.carts WHERE id = 1"));
        push(KeyCode.SHORTCUT, KeyCode.ENTER);
        awaitText("#query-editor", "Rows (0)");
        awaitText("#query-findings", "No findings.");
        assertThat(project().queries())
                .map(SavedQuery::cql)
                .containsExactly("SELECT total FROM shop.carts WHERE id = 1");

        String entry =
                "user:app|timestamp:%d|type:SELECT|category:QUERY|ks:shop|operation:SELECT total FROM carts WHERE id = 7\n";
        willChoose(Files.writeString(folder.resolve("audit.log"), entry.formatted(1_000) + entry.formatted(5_000)));
        command("Read a query log");
        awaitText("#queries", "0.5");

        command("New query");
        awaitText("#query-editor", "By id");
        command("Delete query");
        await("one query", () -> workbench().project().queries().size() == 1);
    }
}
