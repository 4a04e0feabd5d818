package keywright.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Input past each limit of {@code docs/limits.md} is refused with a message that states the limit. */
class LimitsTest extends CommandTest {
    private static final int SIXTEEN_MEBI = 16 * 1024 * 1024;

    @Test
    void aStatementThatIsTooLong() throws IOException {
        assertThat(refusalOf("INSERT INTO k.t (p, c, v) VALUES (1, 1, '" + "x".repeat(SIXTEEN_MEBI) + "')"))
                .contains("A statement can have at most 16,777,216 characters");
    }

    @Test
    void aTermThatIsNestedTooDeeply() throws IOException {
        assertThat(refusalOf("SELECT * FROM k.t WHERE p = " + "[".repeat(100_000) + "]".repeat(100_000)))
                .contains("at most 200 levels deep");
    }

    @Test
    void inListsThatMultiplyTooFar() throws IOException {
        String list = IntStream.range(0, 10_000).mapToObj(String::valueOf).collect(joining(", ", "(", ")"));

        assertThat(refusalOf("SELECT * FROM k.t WHERE p IN " + list + " AND c IN " + list))
                .contains("more than 100,000 combinations");
    }

    @Test
    void aScriptThatIsTooLarge() throws IOException {
        assertThat(keywright("run", sparse("s.cql", 501_000_000)).complaint())
                .contains("a script can be at most 500 MB");
    }

    @Test
    void dataWithTooManyColumns() throws IOException {
        String header = IntStream.range(0, 20_000).mapToObj(n -> "c" + n).collect(joining(","));

        assertThat(complaintOf(write("d.csv", header + "\n" + header.replace("c", ""))))
                .containsPattern("over 4,?096 columns");
    }

    @Test
    void aFieldThatIsTooLong() throws IOException {
        String field = "x".repeat(SIXTEEN_MEBI + 1);

        assertThat(complaintOf(write("d.csv", "c0,c1\n1," + field))).contains("a field of over 16,777,216 characters");
        assertThat(complaintOf(write("d.json", "{\"c0\": \"" + field + "\"}")))
                .contains("a value of over 16,777,216 characters");
    }

    @ParameterizedTest
    @ValueSource(ints = {65, 100_000})
    void aValueThatIsNestedTooDeeply(int depth) throws IOException {
        assertThat(complaintOf(write("d.json", "{\"c0\": " + "[".repeat(depth) + "]".repeat(depth) + "}")))
                .contains("nested over 64 deep");
    }

    @Test
    void aValueThatIsNestedAlmostTooDeeplyIsRead() throws IOException {
        Path data = write("d.json", "{\"c0\": 1, \"c1\": " + "[".repeat(63) + "]".repeat(63) + "}");

        assertThat(keywright("analyze", data, "--key", "(c0)", "--format", "json")
                        .json()
                        .at("/tables/0/rows")
                        .asInt())
                .isOne();
    }

    @Test
    void gzipThatExpandsTooFar() throws IOException {
        Path file = folder.resolve("d.csv.gz");
        byte[] megabyte = ("1," + "x".repeat(99_997) + "\n").repeat(10).getBytes(UTF_8);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write("c0,c1\n".getBytes(UTF_8));
            for (int i = 0; i < 120; i++) {
                out.write(megabyte);
            }
        }

        assertThat(complaintOf(file)).contains("expands to over 250 times its size");
    }

    @Test
    void aProjectThatIsTooLarge() throws IOException {
        assertThat(keywright("check", sparse("p.keywright.json", 101_000_000)).complaint())
                .contains("larger than 100 MB");
    }

    @Test
    void aGeneratorOfTooManyRecords() throws IOException {
        Path project = write("p.keywright.json", """
                {"formatVersion": 1, "datasets": [{"name": "d", "generator": {"rows": 100000001, "columns": [{"name": "c"}]}}]}
                """);

        assertThat(keywright("check", project).complaint()).containsPattern("100,?000,?000");
    }

    private String refusalOf(String statement) throws IOException {
        Result result = keywright("run", write("s.cql", """
                CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
                CREATE TABLE k.t (p int, c int, v text, PRIMARY KEY (p, c));
                """ + statement));
        assertThat(result.status()).isEqualTo(ExitStatus.FAILED);
        assertThat(result.err()).hasSizeLessThan(1_000);
        return result.err().replace(folder.toString(), "");
    }

    private String complaintOf(Path data) {
        return keywright("analyze", data, "--key", "(c0)").complaint().replace(folder.toString(), "");
    }

    private Path sparse(String name, long length) throws IOException {
        Path path = folder.resolve(name);
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            file.setLength(length);
        }
        return path;
    }
}
