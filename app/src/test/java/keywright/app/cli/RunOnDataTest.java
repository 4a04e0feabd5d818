package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            UPDATE k.t SET v = 5 WHERE p = 'a'          | 5
            UPDATE k.t SET v = 5 WHERE p = 'a' IF v = 1 | 5
            DELETE v FROM k.t WHERE p = 'a'             | 0
            DELETE FROM k.t WHERE p = 'a'               | 0
            UPDATE k.t USING TIMESTAMP 1 SET v = 5 WHERE p = 'a' | 1
            """)
    void aWriteChangesARowThatIsDatedLaterAndGoesOnDoingSo(String write, int sum) throws IOException {
        Files.writeString(
                project,
                Files.readString(project).replace("\"d.csv\"}", "\"d.csv\"}, \"load\": {\"timeColumn\": \"at\"}"));
        write("d.csv", "p,v,at\na,1,2030-01-01T00:00:00Z\n");

        run(write + ";").output();
        clock = InstantSource.fixed(Instant.parse("2031-01-01T00:00:00Z"));
        run("INSERT INTO k.t (p) VALUES ('b');").output();

        assertThat(run("SELECT JSON sum(v) AS v FROM k.t;").output()).contains("{\"v\": " + sum + "}");
    }

    @Test
    void aColumnThatIsDroppedAndAddedAgainHasNoneOfTheFilesValues() throws IOException {
        write("d.csv", "p,v\na,1\nb,2\n");

        run("ALTER TABLE k.t DROP v;").output();
        run("ALTER TABLE k.t ADD v int; UPDATE k.t SET v = 7 WHERE p = 'b';").output();

        assertThat(run("SELECT JSON p, v FROM k.t;").output()).contains("\"a\", \"v\": null", "\"b\", \"v\": 7");
    }

    private Result run(String script) throws IOException {
        return keywright("run", write("script.cql", script), "--project", project);
    }
}
