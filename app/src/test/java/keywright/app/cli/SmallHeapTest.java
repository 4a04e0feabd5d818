package keywright.app.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import keywright.app.Main;
import org.junit.jupiter.api.Test;

/** Only a process of its own can have a small heap. */
class SmallHeapTest extends CommandTest {
    private static final String COUNT = "SELECT count(*) FROM k.t";

    @Test
    void rowsThatOutgrowTheHeapMeetALimitAndThoseWrittenAreKept() throws Exception {
        Path append = write("append.cql", "INSERT INTO k.t (p, c, v) VALUES (0, now(), '" + "x".repeat(50_000) + "');");
        String fill = IntStream.range(0, 2000)
                .mapToObj(turn -> "SOURCE '" + append + "';")
                .collect(joining("\n"));
        String schema = """
                CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
                CREATE TABLE k.t (p int, c timeuuid, v text, PRIMARY KEY (p, c));
                """;

        Result filling = runWithHeap("80m", schema + fill);
        assertThat(filling.err()).contains("reached their limit", "KEYWRIGHT_OPTS");
        assertThat(filling.status()).isEqualTo(ExitStatus.FAILED);

        int refusedLine = Integer.parseInt(filling.err().replaceFirst("(?s).*script\\.cql:(\\d+):.*", "$1"));
        long written = refusedLine - 1 - schema.lines().count();
        assertThat(runWithHeap("32m", COUNT).complaint()).contains("pass the limit", "left as they are");
        assertThat(runWithHeap("80m", COUNT).output()).containsPattern("\\b" + written + "\\b");
    }

    /** Short fields take the most memory for their text while they are parsed. */
    @Test
    void aFileOfSingleDigitsIsAnalyzedInTheSmallestHeapThatTheManualNames() throws Exception {
        Path digits = write("digits.csv", "a,b\n" + "1,2\n".repeat(5_000_000));

        Result analysis = inHeap("128m", "analyze", digits.toString(), "--key", "(a, b)");

        assertThat(analysis.output()).contains("1 from 5,000,000 records");
    }

    private Result runWithHeap(String heap, String script) throws IOException, InterruptedException {
        return inHeap(
                heap,
                "run",
                write("script.cql", script).toString(),
                "--project",
                folder.resolve("p").toString());
    }

    private Result inHeap(String heap, String... arguments) throws IOException, InterruptedException {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        int status = new ProcessBuilder(command)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start()
                .waitFor();
        return new Result(status, Files.readString(out), Files.readString(err));
    }
}
