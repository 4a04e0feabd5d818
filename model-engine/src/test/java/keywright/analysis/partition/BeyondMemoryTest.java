package keywright.analysis.partition;

import static keywright.analysis.partition.Basis.ESTIMATED;
import static keywright.analysis.partition.Basis.MEASURED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.analysis.cost.ReadWork;
import keywright.analysis.disk.DiskProfile;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.forecast.KeyMetrics;
import keywright.analysis.forecast.TableForecast;
import keywright.data.dataset.TableData;
import keywright.data.model.AbsentValues;
import keywright.design.charts.Chart;
import keywright.design.charts.TableCharts;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.language.types.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file that is spilled gives what the same file gives in memory. */
class BeyondMemoryTest {
    private static final int RECORDS = 12_000;

    /** It makes about 20 chunks, and a sample of an eighth. */
    private static final long MEMORY = 1_500_000;

    private static final String COLUMNS = "tenant text, user int, day date, shard int, at timestamp, id int,"
            + " fresh timeuuid, note text, rare text, tags set<int>";

    @TempDir
    private Path folder;

    /** In no order of time. One tenant has a third of the records, and one user a few very long notes. */
    private static IntFunction<String> events() {
        Random random = new Random(1);
        return record -> {
            String tenant = record % 1_000 == 7 ? "" : "t" + (random.nextInt(3) == 0 ? 0 : random.nextInt(40));
            boolean isLong = record % 3_000 == 5;
            String note = isLong ? "x".repeat(30_000) : random.nextBoolean() ? "n".repeat(random.nextInt(60)) : "";
            Object at = record % 500 == 3 ? "" : Design.START.plusSeconds(random.nextInt(4 * 86_400));
            return tenant + "," + (isLong ? 9_999 : random.nextInt(3_000)) + "," + at + "," + record + "," + note + ","
                    + (record == 9_001 ? "once" : "") + ",\"{" + random.nextInt(5) + ", 7}\"";
        };
    }

    private Design design(String definition) {
        return Design.of(definition)
                .csv(folder, "tenant,user,at,id,note,rare,tags", RECORDS, events())
                .deriving("day", "day(at)")
                .deriving("shard", "shard(id, 4)")
                .deriving("fresh", "timeuuid(at)")
                .writtenAt("at");
    }

    private Design keyed(String key) {
        return design("(" + COLUMNS + ", PRIMARY KEY " + key + ")");
    }

    private static List<Object> figures(TableAnalysis analysis) {
        return List.of(
                analysis.sourceRows(),
                analysis.rows(),
                analysis.source().keyless(),
                analysis.overwrites().rows(),
                analysis.partitions(),
                analysis.sizes(),
                analysis.largest().stream().map(MeasuredPartition::bytes).toList(),
                analysis.largest().get(0).rows(),
                analysis.largest().get(0).cells(),
                analysis.nodes().stream().map(NodeLoad::bytes).toList(),
                analysis.nodes().stream().map(NodeLoad::writeShare).toList());
    }

    private static void assertAlike(Design design, String... selects) {
        TableAnalysis exact = design.analysis();
        List<?> answers =
                Stream.of(selects).map(select -> design.select(select).rows()).toList();
        TableAnalysis spilled = design.spilled(MEMORY).analysis();

        assertThat(exact.sampledRecords()).isEmpty();
        assertThat(spilled.sampledRecords().orElseThrow()).isBetween(100, RECORDS / 3);
        assertThat(figures(spilled)).isEqualTo(figures(exact));
        for (int select = 0; select < selects.length; select++) {
            assertThat(design.select(selects[select]).rows())
                    .as(selects[select])
                    .isNotEmpty()
                    .isEqualTo(answers.get(select));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(tenant, at, id)",
                "(id)",
                "(user, id)",
                "(tenant)",
                "(tenant, shard)",
                "(shard, user)",
                "((tenant, day, shard), fresh)",
                "(day, at)",
                "(rare, id)"
            })
    void everyKeyGivesTheSameFiguresAndRows(String key) {
        Design design = keyed(key);
        TableAnalysis exact = design.analysis();
        List<?> rows = design.select("SELECT * FROM t").rows();

        assertThat(figures(design.spilled(MEMORY).analysis())).isEqualTo(figures(exact));
        assertThat(design.select("SELECT * FROM t").rows()).isEqualTo(rows);
    }

    @Test
    void aPartitionThatIsLargeByBytesAloneIsFound() {
        MeasuredPartition largest =
                keyed("(user, id)").spilled(MEMORY).analysis().largest().get(0);

        assertThat(largest.key()).hasToString("9999");
        assertThat(largest.rows()).isEqualTo(4);
    }

    @Test
    void aPartitionThatIsCutIsReadInAnyDirectionAndRange() {
        assertAlike(
                design("(" + COLUMNS + ", PRIMARY KEY (tenant, at, id)) WITH CLUSTERING ORDER BY (at DESC, id ASC)"),
                "SELECT * FROM t WHERE tenant = 't0' ORDER BY at ASC",
                "SELECT * FROM t WHERE tenant = 't0' AND at > '2025-01-02' AND at < '2025-01-03 07:00'",
                "SELECT * FROM t WHERE tenant IN ('t0', 't1', 'none') PER PARTITION LIMIT 3",
                "SELECT DISTINCT tenant FROM t WHERE token(tenant) >= token('t0')",
                "SELECT DISTINCT tenant FROM t WHERE token(tenant) <= token('t0')",
                "SELECT count(*) FROM t");
    }

    @Test
    void staticColumnsOfACutPartitionAreThoseWrittenLast() {
        assertAlike(
                design("(tenant text, id int, note text STATIC, rare text STATIC, user int, PRIMARY KEY (tenant, id))"),
                "SELECT * FROM t");
    }

    @Test
    void countersKeepTheIncrementsOfACrowdedRow() {
        assertAlike(
                design("(tenant text, shard int, user counter, id counter STATIC, PRIMARY KEY (tenant, shard))"),
                "SELECT * FROM t");
        assertAlike(design("(tenant text PRIMARY KEY, user counter)"), "SELECT * FROM t");
    }

    @Test
    void largeValuesMayOverwriteOneRowInEveryChunk() {
        IntFunction<String> line = record -> record % 20 == 0
                ? "hot,1," + (record + "x").repeat(1_000) + "," + (record == 700 ? "once" : "")
                : "t" + record % 97 + "," + record + ",a,b";
        for (String kind : List.of("", " STATIC")) {
            assertAlike(
                    Design.of("(tenant text, id int, body text" + kind + ", rare text, PRIMARY KEY (tenant, id))")
                            .csv(folder, "tenant,id,body,rare", RECORDS, line),
                    "SELECT * FROM t");
        }
    }

    @Test
    void boundNullsOverwriteTheValuesOfACrowdedRow() {
        assertAlike(
                keyed("(tenant, shard)").changing(entity -> entity.withNulls(AbsentValues.BOUND)), "SELECT * FROM t");
    }

    @Test
    void writesAreLaidOverTheWholeFile() {
        assertAlike(
                keyed("(tenant, id)")
                        .run(
                                "DELETE FROM t WHERE tenant = 't0' AND id > 40; DELETE FROM t WHERE tenant = 't3';"
                                        + " INSERT INTO t (tenant, id) VALUES ('new', 1); INSERT INTO t (tenant, id) VALUES ('t5', -1)"),
                "SELECT * FROM t");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"(user, at, id)", "(tenant, at)", "((user, day), id)", "((tenant, shard), id)", "(user, tenant)"
            })
    void theForecastIsThatOfTheWholeFile(String key) {
        Design design = keyed(key).rate(5);
        TableForecast exact = design.forecast();
        TableForecast spilled = design.spilled(MEMORY).forecast();

        assertThat(spilled.largest().rows().value())
                .isCloseTo(exact.largest().rows().value(), withinPercentage(15));
        assertThat(spilled.rows().value()).isCloseTo(exact.rows().value(), withinPercentage(2));
        assertThat(spilled.partitions()).isCloseTo(exact.partitions(), withinPercentage(2));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "(tenant, id) | WHERE tenant = ?",
                "(tenant, id) | WHERE tenant = 't0' AND id > 6000",
                "(tenant, id) | WHERE tenant = ? AND id = ?",
                "(tenant, id) | WHERE user > 1000 ALLOW FILTERING",
                "(tenant, id) | PER PARTITION LIMIT 2",
                "(id) | WHERE id = ?",
                "(user, id) | WHERE user = ?"
            })
    void theCostOfAReadIsScaledToTheWholeFile(String key, String clauses) {
        Design design = keyed(key);
        ReadWork exact = design.estimate("SELECT * FROM t " + clauses)
                .onSample()
                .orElseThrow()
                .typical();
        ReadWork scaled = design.spilled(MEMORY)
                .estimate("SELECT * FROM t " + clauses)
                .onSample()
                .orElseThrow()
                .typical();

        assertThat(scaled.rowsRead()).isCloseTo(exact.rowsRead(), withinPercentage(30));
        assertThat(scaled.rowsReturned()).isCloseTo(exact.rowsReturned(), withinPercentage(30));
    }

    @Test
    void valuesThatRepeatALittleAreNotTakenToBeRarerOrCommoner() {
        Design design = keyed("(tenant, id)").spilled(MEMORY);
        Table table = design.facts().table();
        ToDoubleFunction<String> perValue = name -> design.facts()
                .rowsPerValue(table.column(new Identifier(name)).orElseThrow())
                .orElseThrow();

        assertThat(perValue.applyAsDouble("id")).isCloseTo(1, withinPercentage(5));
        assertThat(perValue.applyAsDouble("user")).isCloseTo(4, withinPercentage(30));
        assertThat(perValue.applyAsDouble("tenant")).isCloseTo(300, withinPercentage(10));
    }

    @Test
    void aViewsFilterIsAppliedToTheWholeFile() {
        Design design = keyed("(user, id)").spilled(MEMORY);
        TableAnalysis ofBase = design.analysis();
        TableData base = ofBase.source().data().orElseThrow();
        ColumnId id = base.table().clusteringColumns().get(0).id();
        TableData view = base.filtered(rows -> {
            BitSet passing = new BitSet();
            IntStream.range(0, rows.size())
                    .filter(row -> Values.toLong(rows.column(id).value(row).orElseThrow()) < 2_000)
                    .forEach(passing::set);
            return passing;
        });
        TableContents contents =
                new TableContents(view.table(), Optional.of(view), Optional.empty(), 0, OptionalDouble.empty());

        assertThat(new Analyzer(Runnable::run).analyze(contents, ofBase.ring()).rows())
                .isEqualTo(2_000);
        assertThat(view.heldShare()).isEqualTo(2_000.0 / RECORDS);
    }

    @Test
    void aTableOfFewRecordsIsMeasuredWholeThoughTheSampleHasNone() {
        IntFunction<String> line = record -> (record % 4_000 == 9 ? "k" : record == 2 ? "longest" : "") + ","
                + (record == 2 ? "" : record) + "," + Design.START.plusSeconds(record) + ",u" + record % 5;
        Design design = Design.of("(rare text, id int, at timestamp, PRIMARY KEY (rare, id))")
                .csv(folder, "rare,id,at,user", RECORDS, line)
                .writtenAt("at")
                .rate(5);
        TableAnalysis exact = design.analysis();
        double forecast = design.forecast().largest().rows().value();

        TableAnalysis spilled = design.spilled(MEMORY).analysis();

        assertThat(figures(spilled)).isEqualTo(figures(exact));
        assertThat(spilled.rows()).isEqualTo(3);
        assertThat(spilled.heat().map()).isEqualTo(exact.heat().map());
        assertThat(spilled.heat().basis()).isEqualTo(MEASURED);
        assertThat(design.forecast().largest().rows().value()).isEqualTo(forecast);
        assertThat(spilled.source()
                        .data()
                        .orElseThrow()
                        .recordColumn(new Identifier("user"))
                        .frequencies())
                .containsExactly(3);
    }

    @Test
    void aColumnThatOneRecordLacksIsNotAlwaysSet() {
        TableData data = Design.of("(id int PRIMARY KEY, code int)")
                .csv(folder, "id,code", RECORDS, record -> record + "," + (record == 9_001 ? "" : record))
                .spilled(MEMORY)
                .analysis()
                .source()
                .data()
                .orElseThrow();

        assertThat(data.table().columns()).map(data::isAlwaysSet).containsExactly(true, false);
    }

    @Test
    void whatComesFromTheSampleIsCalledEstimated() {
        Design design = keyed("((tenant, day), id)").spilled(MEMORY);
        TableAnalysis analysis = design.analysis();
        TableCharts charts = new TableCharts(
                new TableCharts.Figures(
                        analysis.spread(),
                        Optional.empty(),
                        KeyMetrics.of(Optional.of(analysis), Optional.empty()).orElseThrow()),
                Optional.empty(),
                List.of(),
                Thresholds.DEFAULT,
                Basis.MEASURED);

        assertThat(charts.skew()).map(Chart::basis).containsExactly(MEASURED, ESTIMATED, ESTIMATED, MEASURED);
        assertThat(charts.heat()).map(Chart::basis).containsExactly(MEASURED, ESTIMATED, MEASURED);
        assertThat(DiskProfile.measured(design.facts().table(), analysis)
                        .ratio()
                        .basis())
                .isEqualTo(ESTIMATED);
        assertThat(design.estimate("SELECT * FROM t WHERE tenant = ? AND day = ?")
                        .onSample()
                        .orElseThrow()
                        .basis())
                .isEqualTo(ESTIMATED);
    }

    @Test
    void cancellingOneAnalysisLeavesTheFileToTheNext() {
        Design design = keyed("(user, id)");
        long rows = design.analysis().rows();
        AtomicBoolean cancels = new AtomicBoolean();
        design.spilled(MEMORY, share -> {
            if (cancels.get()) {
                Thread.currentThread().interrupt();
            }
        });
        design.analysis();

        cancels.set(true);
        assertThatThrownBy(design::analysis).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        cancels.set(false);
        assertThat(design.analysis().rows()).isEqualTo(rows);
    }
}
