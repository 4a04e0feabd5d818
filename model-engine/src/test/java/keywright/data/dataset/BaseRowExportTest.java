package keywright.data.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import keywright.analysis.partition.Design;
import keywright.data.model.AbsentValues;
import keywright.engine.execute.Outcome;
import keywright.language.schema.Column;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BaseRowExportTest {
    private static final List<String> NOTES = List.of("", "plain", "\"a, \"\"b\"\"\"", "é");

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(p int, c decimal, at timestamp, note text, tags set<int>, n int, PRIMARY KEY (p, c))"
                        + " WITH CLUSTERING ORDER BY (c DESC)",
                "(n int PRIMARY KEY, note text, tags frozen<set<int>>, lacking int)",
                "(p int PRIMARY KEY, n counter)"
            })
    void itWritesWhatAScanReturns(String definition) throws IOException {
        Random random = new Random(1);
        Design design = Design.of(definition)
                .csv(
                        folder,
                        "p,c,at,note,tags,n",
                        9_000,
                        n -> random.nextInt(30) + "," + random.nextInt(200)
                                + (random.nextBoolean() ? ".0," : ".00,") + Design.START.plusSeconds(random.nextInt(50))
                                + ","
                                + NOTES.get(random.nextInt(NOTES.size())) + ","
                                + List.of("", "{}", "{3}").get(random.nextInt(3)) + "," + n)
                .writtenAt("at");
        for (AbsentValues nulls : AbsentValues.values()) {
            TableData data = design.changing(entity -> entity.withNulls(nulls))
                    .analysis()
                    .source()
                    .data()
                    .orElseThrow();
            List<Column> columns = data.table().inSelectOrder();
            StringBuilder scanned = new StringBuilder();
            CsvRowWriter format = new CopyFormat(Map.of("null", "none"))
                    .writer(
                            scanned,
                            columns.stream()
                                    .map(column -> new Records.Field(column.name(), column.type()))
                                    .toList());
            Outcome.Rows rows = design.select("SELECT * FROM t");
            for (List<@Nullable Bytes> row : rows.rows()) {
                format.write(row);
            }
            ByteArrayOutputStream exported = new ByteArrayOutputStream();

            long count =
                    BaseRowExport.of(data.baseRows(), columns).orElseThrow().writeTo(exported, format);

            assertThat(count).isEqualTo(rows.rows().size());
            assertThat(exported.toString(StandardCharsets.UTF_8)).isEqualTo(scanned.toString());
        }
    }
}
