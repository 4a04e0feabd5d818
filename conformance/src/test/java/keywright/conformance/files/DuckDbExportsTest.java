package keywright.conformance.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import keywright.data.dataset.DataColumn;
import keywright.data.dataset.Records;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.language.cql.Cql;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.StorageException;
import keywright.storage.records.ExpectedKeys;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Parquet files and folders of parts, as another program writes them. */
class DuckDbExportsTest {
    private static final Identifier V = new Identifier("v");
    private static final String EVENTS = """
            SELECT n::INT AS id, 'a/b ' || n // 2000 AS tenant, TIMESTAMP '2024-01-01' + INTERVAL (n) SECOND AS seen,
                   CASE WHEN n % 3 > 0 THEN n / 4 END AS amount
            FROM range(5000) AS numbers(n)""";

    @TempDir
    Path folder;

    private Entity export(String query, String name, String options) throws SQLException {
        Path target = folder.resolve(name);
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            statement.execute("COPY (" + query + ") TO '" + target + "' (" + options + ")");
        }
        return Entity.of("export", DataFile.at(target.toString()));
    }

    private static Records load(Entity entity) {
        return Records.load(entity, ExpectedKeys.MANY, share -> {});
    }

    private static List<String> shown(DataColumn column) {
        assertThat(column.misfit()).isEmpty();
        return IntStream.range(0, column.coded().size())
                .mapToObj(row -> column.type().display(column.coded().value(row)))
                .toList();
    }

    private static List<String> columns(Entity entity) {
        Records records = load(entity);
        return records.fields(entity).stream()
                .map(field -> field + " " + shown(records.column(field.name(), field.type())))
                .sorted()
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true                                         | boolean   | true
            (-5)::TINYINT                                | tinyint   | -5
            200::UTINYINT                                | smallint  | 200
            7::BIGINT                                    | bigint    | 7
            4000000000::UINTEGER                         | bigint    | 4000000000
            18446744073709551615::UBIGINT                | varint    | 18446744073709551615
            0.1::FLOAT                                   | float     | 0.1
            12::DOUBLE                                   | double    | 12.0
            1.234::DECIMAL(4, 3)                         | decimal   | 1.234
            (-1.50)::DECIMAL(30, 2)                      | decimal   | -1.50
            DATE '1500-01-31'                            | date      | 1500-01-31
            TIME '13:30:00.000001'                       | time      | 13:30:00.000001000
            TIMESTAMP '1969-12-31 23:59:59.999999'       | timestamp | 1969-12-31 23:59:59.999Z
            TIMESTAMP_NS '2024-01-31 13:30:00.123456789' | timestamp | 2024-01-31 13:30:00.123Z
            UUID '50554d6e-29bb-41e5-b345-feff819cdc9f'  | uuid      | 50554d6e-29bb-41e5-b345-feff819cdc9f
            unhex('cafe')                                | blob      | 0xcafe
            '00501'                                      | text      | 00501
            '12'                                         | text      | 12
            ['a"b', 'é']                                 | list<text> | ['a"b', 'é']
            MAP {1: 'x', 2: 'y'}                         | map<int, text> | {1: 'x', 2: 'y'}
            {'a': [1], 'b': NULL::INT, 'c': [[2, NULL]]} | text      | {"a":[1],"c":[[2,null]]}
            """)
    void aParquetValueKeepsItsType(String expression, String type, String value) throws SQLException {
        Entity entity = export("SELECT " + expression + " AS v UNION ALL SELECT NULL", "v.parquet", "FORMAT parquet");
        Records records = load(entity);

        assertThat(records.type(V, entity)).hasToString(type);
        assertThat(shown(records.column(V, Cql.parseType(type, null)))).containsExactly(value, "null");
    }

    @Test
    void bareBytesAreTheTextThatTheySpell() throws SQLException {
        Entity entity = export("SELECT encode('Köln') AS v", "v.parquet", "FORMAT parquet");

        assertThat(shown(load(entity).column(V, NativeType.TEXT))).containsExactly("Köln");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "FORMAT parquet, COMPRESSION uncompressed",
                "FORMAT parquet, COMPRESSION snappy, ROW_GROUP_SIZE 2048",
                "FORMAT parquet, COMPRESSION gzip, PARQUET_VERSION v2",
                "FORMAT parquet, COMPRESSION lz4_raw",
                "FORMAT parquet, COMPRESSION zstd, PARTITION_BY (tenant)",
                "FORMAT csv, COMPRESSION zstd, PARTITION_BY (tenant)",
                "FORMAT json, COMPRESSION gzip"
            })
    void everyExportReadsAsThePlainCsvFileDoes(String options) throws SQLException {
        assertThat(columns(export(EVENTS, "export", options)))
                .isEqualTo(columns(export(EVENTS, "e.csv", "FORMAT csv")));
    }

    @Test
    void aParquetFileThatIsCutOffIsRefused() throws SQLException, IOException {
        Entity entity = export(EVENTS, "e.parquet", "FORMAT parquet");
        Path file = folder.resolve("e.parquet");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 1000));

        assertThatThrownBy(() -> load(entity))
                .isInstanceOf(StorageException.class)
                .hasMessageContaining("cut off");
    }
}
