package keywright.storage.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.airlift.compress.gzip.JdkGzipHadoopStreams;
import io.airlift.compress.hadoop.HadoopStreams;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.snappy.SnappyHadoopStreams;
import io.airlift.compress.zstd.ZstdHadoopStreams;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import keywright.storage.StorageException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartFilesTest {
    @TempDir
    Path folder;

    private void write(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), content);
    }

    private Path pack(String name, HadoopStreams format, String content) throws IOException {
        try (OutputStream out = format.createOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            out.write(content.getBytes(UTF_8));
        }
        return folder.resolve(name);
    }

    private TextTable read() {
        return RecordReader.read(folder, FileLayout.DETECTED, Integer.MAX_VALUE, ExpectedKeys.MANY, share -> {});
    }

    private static List<String> columns(TextTable table) {
        return table.columns().stream()
                .map(column -> IntStream.range(0, table.size())
                        .mapToObj(column.text()::value)
                        .map(value -> value == null ? "~" : value.toUtf8())
                        .collect(joining(" ", column.name() + ": ", "")))
                .toList();
    }

    @Test
    void partsAreReadInTheOrderOfTheirNumbersWithoutWhatLiesBesideThem() throws IOException {
        write("part-1.csv", "id,city\n1,Oslo\n");
        write("part-10.csv", "City,ID\nRome,10\n");
        write("part-2.csv", "2,Bern\n");
        write("part-3.csv", "");
        write("part-4.csv", "id,city\n");
        for (String other : List.of("_SUCCESS", ".part-1.csv.crc", "_temporary/part-9.csv", "manifest.json")) {
            write(other, "{\"no\": \"data\"}");
        }

        TextTable table = read();

        assertThat(columns(table)).containsExactly("id: 1 2 10", "city: Oslo Bern Rome");
        assertThat(table.places().of(2)).isEqualTo("line 2 of part-10.csv");
        assertThat(table.notes()).contains("Not read as data: manifest.json.");
    }

    @Test
    void partsMayBeCompressedInSeveralWays() throws IOException {
        pack("1.json.gz", new JdkGzipHadoopStreams(), "{\"id\": 1}");
        pack("2.json.zst", new ZstdHadoopStreams(), "{\"id\": 2}");
        pack("3.json.snappy", new SnappyHadoopStreams(), "{\"id\": 3, \"late\": true}");
        pack("4.json.lz4", new Lz4HadoopStreams(), "{\"id\": 4}");
        pack("5.json.gz", new JdkGzipHadoopStreams(), "");

        assertThat(columns(read())).containsExactly("id: 1 2 3 4", "late: ~ ~ true ~");
    }

    @Test
    void aCompressedPartThatIsCutOffIsRefused() throws IOException {
        Path part = pack("1.csv.zst", new ZstdHadoopStreams(), "id\n" + "1\n2\n".repeat(1000));
        byte[] whole = Files.readAllBytes(part);
        Files.write(part, Arrays.copyOf(whole, whole.length - 6));

        assertThatThrownBy(this::read).isInstanceOf(StorageException.class).hasMessageContaining("1.csv.zst");
    }

    @Test
    void theFoldersOfAPartitionedExportAreColumns() throws IOException {
        write("day=2024-01-31/land=a%2Fb+c/part-0.csv", "id\n1\n2\n");
        write("day=2024-02-01/land=__HIVE_DEFAULT_PARTITION__/part-0.csv", "id\n3\n");

        assertThat(columns(read()))
                .containsExactly("id: 1 2 3", "day: 2024-01-31 2024-01-31 2024-02-01", "land: a/b+c a/b+c ~");
    }

    @Test
    void filesOfDifferentTablesAreRefused() throws IOException {
        write("orders.csv", "id,amount\n1,5\n");
        write("users.csv", "id,name\n1,Ada\n");
        assertThatThrownBy(this::read).hasMessageContainingAll("users.csv", "those of orders.csv are id, amount");

        write("users.csv", "{\"id\": 1}");
        assertThatThrownBy(this::read).hasMessageContaining("it is JSON, but orders.csv is CSV");
    }

    @Test
    void jsonFilesOfDifferentTablesAreRefused() throws IOException {
        write("orders.json", "[{\"id\": 1, \"amount\": 5, \"paid\": true}]");
        write("users.json", "[{\"id\": 1, \"name\": \"Ada\", \"city\": \"Oslo\"}]");

        assertThatThrownBy(this::read).hasMessageContainingAll("users.json", "orders.json");
    }

    @Test
    void aFolderWithoutDataIsRefused() throws IOException {
        write("_SUCCESS", "");

        assertThatThrownBy(this::read).hasMessageContaining("a folder without a data file");
    }

    @Test
    void theFingerprintChangesWithAnyPart() throws IOException {
        write("1.csv", "id\n1\n");
        write("2.csv", "id\n2\n");
        String before = read().fingerprint();

        write("2.csv", "id\n3\n");

        assertThat(read().fingerprint()).isNotEqualTo(before).matches(PartFiles::isOfFolder);
    }
}
