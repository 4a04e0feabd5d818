package keywright.conformance.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Optional;
import keywright.analysis.disk.DiskProfile;
import keywright.analysis.partition.TableAnalysis;
import keywright.data.dataset.TableData;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import org.junit.jupiter.api.Test;

class DiskProfileTest {
    private static final int RECORDS = 300;

    private final AnalysisFixture fixture = new AnalysisFixture();

    @Test
    void rowsOfEveryShapeAreLaidOutAndCompressed() {
        fixture.run(TableShape.TYPE);
        for (TableShape shape : TableShape.all()) {
            Table table = fixture.create(shape.name(), shape.definition());
            Optional<TableData> data = shape.data(table, RECORDS);
            for (int round = 0; round < Math.min(RECORDS, TableShape.STATEMENT_ROUNDS); round++) {
                shape.statements()
                        .apply(round)
                        .forEach(template -> fixture.run(template.replace("TABLE", shape.name())));
            }
            TableAnalysis analysis = fixture.analyze(table, data);

            double lz4 = ratio(table, "LZ4Compressor", analysis);

            assertThat(lz4).as(shape.name()).isBetween(0.01, 1.01);
            assertThat(ratio(table, "ZstdCompressor", analysis))
                    .as(shape.name())
                    .isLessThan(lz4);
            assertThat(ratio(table, "NoopCompressor", analysis))
                    .as(shape.name())
                    .isBetween(1.0, 1.05);
        }
    }

    private static double ratio(Table table, String codec, TableAnalysis analysis) {
        Table compressed = table.withOptions(table.options().with(TableOption.COMPRESSION, Map.of("class", codec)));
        return DiskProfile.measured(compressed, analysis).ratio().value();
    }
}
