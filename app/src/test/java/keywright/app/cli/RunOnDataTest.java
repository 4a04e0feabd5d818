package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code run} on a project whose table is fed by a file. */
class RunOnDataTest extends CommandTest {
    private Path project;

    @BeforeEach
    void makeAProject() throws IOException {
        project = write("p.keywright.json", """
                {"formatVersion": 1,
                 "keyspaces": [{"name": "k", "tables": [{"name": "t", "partitionKey": ["p"], "feed": {"dataset": "d"},
                     "columns": [{"name": "p", "type": "text"}, {"name": "v", "type": "int"}]}]}],
                 "datasets": [{"name": "d", "file": {"path": "d.csv"}}]}
                """);
    }

    @Test
    void saysOnceWhatItsQueriesDidNotSeeOfTheFile() throws IOException {
        write("d.csv", "p,v\na,1\n,2\nb,many\n");

        Result result = run("SELECT * FROM k.t; SELECT v FROM k.t;");

        assertThat(result.output()).contains("a", "b");
        assertThat(result.err().lines())
                .satisfiesExactly(
                        note -> assertThat(note).contains("k.t", "1 record", "no p", "line 3"),
                        note -> assertThat(note).contains("k.t", "column v", "line 4"));
    }

    @Test
    void keepsQuietAboutAWholeFile() throws IOException {
        write("d.csv", "p,v\na,1\n");

        assertThat(run("SELECT * FROM k.t;").err()).isEmpty();
    }

    @Test
    void readsNoFileThatNoStatementNeeds() throws IOException {
        assertThat(run("DESCRIBE TABLE k.t;").err()).isEmpty();
    }

    private Result run(String script) throws IOException {
        return keywright("run", write("script.cql", script), "--project", project);
    }
}
