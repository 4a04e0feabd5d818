package keywright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardedOutputsTest extends CommandTest {
    private Path project;

    @BeforeEach
    void writeAProjectWithADatasetAndRows() throws IOException {
        write("staff.csv", "p\n1\n");
        project = write("p.keywright.json", """
                {"formatVersion": 1, "datasets": [{"name": "d", "file": {"path": "staff.csv"}}],
                 "keyspaces": [{"name": "k", "tables": [{"name": "t", "partitionKey": ["p"],
                 "columns": [{"name": "p", "type": "int"}], "feed": {"dataset": "d"}}]}]}
                """);
        run("INSERT INTO k.t (p) VALUES (2)").output();
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @ValueSource(strings = {"p.keywright.json", "staff.csv", "p.keywright.data/rows.mv"})
    void noSpellingOfAPartOfTheProjectIsOverwritten(String name) throws IOException {
        Path part = folder.resolve(name);
        byte[] before = Files.readAllBytes(part);
        Path linkedFolder = Files.createSymbolicLink(folder.resolve("here"), folder);
        Path[] spellings = {
            part,
            Path.of("").toAbsolutePath().relativize(part),
            linkedFolder.resolve("p.keywright.data/..").resolve(name),
            Files.createSymbolicLink(folder.resolve("soft"), part),
            Files.createLink(folder.resolve("hard"), part)
        };

        for (Path spelling : spellings) {
            assertThat(export(project, spelling).complaint()).contains("would be overwritten");
            assertThat(run("COPY k.t TO '" + spelling + "'").err()).contains("would be overwritten");
        }
        assertThat(part).hasBinaryContent(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"p.keywright.json", "P.Keywright.Data/new.cql", ".p.keywright.unsaved"})
    void aProjectThatIsNoInputIsGuardedToo(String name) throws IOException {
        Path script = write("schema.cql", "CREATE TABLE t (k int PRIMARY KEY);");

        assertThat(export(script, folder.resolve(name)).complaint()).contains("project");
    }

    @Test
    void copyOverwritesNoScriptOfItsRun() throws IOException {
        Path later = write("later.cql", "SELECT * FROM k.t;");

        Result result =
                keywright("run", write("first.cql", "COPY k.t TO '" + later + "'"), later, "--project", project);

        assertThat(result.err()).contains("is an input");
        assertThat(later).hasContent("SELECT * FROM k.t;");
    }

    @Test
    void pullDoesNotReplaceRowsWhoseProjectIsOnAnotherBranch() throws IOException {
        Files.delete(project);

        assertThat(pullWithoutACluster().complaint()).contains("p.keywright.data exists already");
    }

    @Test
    void anEarlierExportBesideTheProjectIsReplaced() throws IOException {
        Path earlier = write("schema.cql", "old");

        export(project, earlier).output();

        assertThat(earlier).content().contains("CREATE TABLE k.t");
    }

    /** The port is this test's own, so that a pull which is not refused reaches nothing else. */
    private Result pullWithoutACluster() throws IOException {
        try (ServerSocket own = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return keywright(
                    "pull",
                    "--host",
                    own.getInetAddress().getHostAddress(),
                    "--port",
                    own.getLocalPort(),
                    "--output",
                    project);
        }
    }

    private Result export(Path input, Path output) {
        return keywright("export", input, "--format", "cql", "--output", output);
    }

    private Result run(String script) throws IOException {
        return keywright("run", write("script.cql", script), "--project", project);
    }
}
