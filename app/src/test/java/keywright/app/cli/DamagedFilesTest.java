package keywright.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Trouble with a file gets one message that names it, and the file is left as it was. */
class DamagedFilesTest extends CommandTest {
    private Path project;
    private Path rows;
    private Path insert;

    @BeforeEach
    void makeAProjectWithARow() throws IOException {
        project = write("p.keywright.json", "{\"formatVersion\": 1}");
        rows = folder.resolve("p.keywright.data/rows.mv");
        insert = write("insert.cql", "INSERT INTO k.t (p, v) VALUES (2, {'two'});");
        Path script = write("first.cql", """
                CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
                CREATE TABLE k.t (p int PRIMARY KEY, v set<text>) WITH gc_grace_seconds = 60;
                CREATE INDEX ON k.t (v);
                INSERT INTO k.t (p, v) VALUES (1, {'one'});
                """);
        keywright("run", script, "--project", project).output();
    }

    @Test
    void aProjectFromANewerVersionIsRefused() throws IOException {
        Files.writeString(project, Files.readString(project).replaceFirst("(formatVersion\": )\\d", "$13"));

        assertThat(complaintOfWriting()).contains("p.keywright.json", "newer Keywright");
    }

    @Test
    void aProjectThatIsCutOffAnywhereIsRefused() throws IOException {
        byte[] whole = Files.readString(project).strip().getBytes(UTF_8);

        for (int length = 0; length < whole.length; length += 23) {
            Files.write(project, Arrays.copyOf(whole, length));
            assertThat(complaintOfWriting()).contains("p.keywright.json").doesNotContain("Source", "Jackson");
        }
    }

    @Test
    void rowsThatAreCutOffAreRefused() throws IOException {
        cutInHalf(rows);

        assertThat(complaintOfWriting()).contains("rows.mv is damaged", "backup");
    }

    @Test
    void aProjectWithAChangedByteIsCheckedOrRefused() throws IOException {
        byte[] whole = Files.readAllBytes(project);
        SplittableRandom random = new SplittableRandom(1);

        for (int trial = 0; trial < 150; trial++) {
            byte[] changed = whole.clone();
            changed[random.nextInt(whole.length)] =
                    random.nextBoolean() ? (byte) random.nextInt() : whole[random.nextInt(whole.length)];
            Files.write(project, changed);

            Result result = keywright("check", project);

            assertThat(result.status()).as(result.err()).isNotEqualTo(ExitStatus.BUG);
            assertThat(result.err()).doesNotContain("Exception");
        }
    }

    @Test
    void dataThatIsCutOffIsRefused() throws IOException {
        Path gzip = folder.resolve("d.csv.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(gzip))) {
            for (int line = 0; line < 5_000; line++) {
                out.write((line == 0 ? "p,v\n" : line + ",x\n").getBytes(UTF_8));
            }
        }
        cutInHalf(gzip);

        assertThat(complaintOfAnalyzing(gzip)).contains("d.csv.gz", "cut");
        assertThat(complaintOfAnalyzing(write("d.jsonl", "{\"p\": 1}\n{\"p\": 2}\n{\"p\": 3")))
                .contains("d.jsonl", "line 3");
        assertThat(complaintOfAnalyzing(write("short.csv", "p,v,w\n1,a,b\n2,a,b\n3,a")))
                .contains("short.csv", "line 4");
        assertThat(complaintOfAnalyzing(write("open.csv", "p,v\n1,\"a\"\n2,\"b\"\n3,\"c")))
                .contains("open.csv", "line 4");
    }

    @Test
    void aFolderThatIsReadOnlyIsCheckedButNotWritten() throws IOException {
        Path ddl = write("ddl.cql", "DROP TABLE k.t;");
        byte[] before = Files.readAllBytes(project);
        folder.toFile().setWritable(false);
        try {
            assumeFalse(Files.isWritable(folder), "Permissions do not bind this user");

            assertThat(keywright("run", ddl, "--project", project).complaint()).contains("permission is denied");
            assertThat(keywright("check", project).output()).contains("1 table");
            assertThat(project).hasBinaryContent(before);
        } finally {
            folder.toFile().setWritable(true);
        }
    }

    private String complaintOfWriting() throws IOException {
        byte[] design = Files.readAllBytes(project);
        byte[] written = Files.readAllBytes(rows);

        String complaint = keywright("run", insert, "--project", project).complaint();

        assertThat(project).hasBinaryContent(design);
        assertThat(rows).hasBinaryContent(written);
        return complaint;
    }

    private String complaintOfAnalyzing(Path data) {
        return keywright("analyze", data, "--key", "(p)").complaint();
    }

    private static void cutInHalf(Path file) throws IOException {
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length / 2));
    }
}
