package keywright.analysis.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.partition.Design;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.ring.Cluster;
import keywright.data.model.Distribution;
import keywright.data.model.Fact;
import keywright.design.edits.EntityDesign;
import keywright.design.project.Edit;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import org.junit.jupiter.api.Test;

/** Laws of arithmetic that every forecast obeys, whatever its facts. */
class ForecastLawsTest {
    private static final int MODELS = 40;
    private static final double ROUNDING = 1.000001;
    private static final double HALF_A_ROW = 0.5;

    /** Checks a law on a function from a partition key to its forecast, for some columns of each of many models. */
    private static void onRandomModels(long seed, BiConsumer<String, Function<String, TableForecast>> law) {
        RandomModels models = new RandomModels(new Random(seed));
        for (int trial = 0; trial < MODELS; trial++) {
            Forecasts design = Forecasts.of(models.project());
            String columns = models.columns();
            try {
                law.accept(columns, key -> design.keyed(RandomModels.TABLE, key).forecastAlone(RandomModels.TABLE));
            } catch (AssertionError broken) {
                throw new AssertionError(
                        columns + " in " + design.snapshot().project().model(), broken);
            }
        }
    }

    private static String key(String... partition) {
        return "((" + String.join(", ", partition) + "), event_id)";
    }

    private static double largest(TableForecast forecast) {
        return forecast.largest().rows().value();
    }

    @Test
    void theLargestPartitionLiesBetweenTheMeanAndTheTableAndWithinItsRange() {
        onRandomModels(1, (columns, forecastOf) -> {
            for (String key :
                    List.of(key(columns), key(columns, "day(at)"), "((" + columns + "), at)", "((" + columns + "))")) {
                TableForecast forecast = forecastOf.apply(key);
                Estimate bytes = forecast.largest().bytes();
                double rows = forecast.rows().value();

                assertThat(largest(forecast) * ROUNDING)
                        .as(key)
                        .isGreaterThanOrEqualTo(rows / (double) (forecast.partitions() + 1));
                assertThat(largest(forecast)).as(key).isLessThanOrEqualTo(Math.max(1, rows) * ROUNDING);
                assertThat(bytes.value()).as(key).isFinite().isBetween(bytes.low(), bytes.high());
                assertThat(forecast.sizes().p50())
                        .as(key)
                        .isLessThanOrEqualTo(forecast.sizes().max());
                assertThat(forecast.spread().hottestShare()).as(key).isBetween(0.0, 1.0);
            }
        });
    }

    @Test
    void shardsDivideItByAtMostTheirNumberAndNeverEnlargeIt() {
        onRandomModels(2, (columns, forecastOf) -> {
            double whole = largest(forecastOf.apply(key(columns)));
            for (String shard : List.of("shard(event_id, 4)", "shard(user_id, 4)", "shard(kind, 4)")) {
                assertThat(largest(forecastOf.apply(key(columns, shard))))
                        .as(shard)
                        .isBetween(whole / 4 / ROUNDING, whole * ROUNDING);
            }
        });
    }

    @Test
    void aBucketInsideAnotherNeverEnlargesIt() {
        onRandomModels(3, (columns, forecastOf) -> {
            double wider = largest(forecastOf.apply(key(columns)));
            for (String bucket : List.of("year(at)", "month(at)", "day(at)", "hour(at)", "minute(at)")) {
                double narrower = largest(forecastOf.apply(key(columns, bucket)));
                assertThat(narrower).as(bucket).isLessThanOrEqualTo(wider * ROUNDING);
                wider = narrower;
            }
        });
    }

    @Test
    void anotherColumnInThePartitionKeyNeverEnlargesIt() {
        onRandomModels(4, (columns, forecastOf) -> {
            double before = largest(forecastOf.apply(key(columns)));
            RandomModels.PARTITION_COLUMNS.stream()
                    .filter(column -> !columns.contains(column))
                    .forEach(column -> assertThat(largest(forecastOf.apply(key(columns, column))))
                            .as(column)
                            .isLessThanOrEqualTo(before * ROUNDING + HALF_A_ROW));
        });
    }

    @Test
    void everyKeyThatHoldsTheIdentityHasTheSameRowsAndNoOtherHasMore() {
        onRandomModels(5, (columns, forecastOf) -> {
            double all = forecastOf.apply("(event_id)").rows().value();
            TableForecast bucketed = forecastOf.apply(key(columns, "week(at)"));

            assertThat(bucketed.rows().value()).isEqualTo(all);
            assertThat(bucketed.collidingShare().value()).isZero();
            assertThat(forecastOf.apply("((" + columns + "), at)").rows().value())
                    .isLessThanOrEqualTo(all);
        });
    }

    @Test
    void fewerNodesNeverRemoveAFindingAboutLoad() {
        RandomModels models = new RandomModels(new Random(6));
        int hot = 0;
        for (int trial = 0; trial < MODELS; trial++) {
            Forecasts design = Forecasts.of(models.project()).keyed(RandomModels.TABLE, key(models.columns()));
            if (isHotOn(48, design)) {
                hot++;
                assertThat(List.of(isHotOn(6, design), isHotOn(3, design))).containsOnly(true);
            }
        }
        assertThat(hot).isPositive();
    }

    private static boolean isHotOn(int nodes, Forecasts design) {
        Cluster cluster = new Cluster(List.of(new Cluster.Datacenter("east", nodes, 1)), 0);
        return design
                .after(new Edit("Resize", (project, ids) -> project.withCluster(cluster)))
                .report(RandomModels.TABLE)
                .findings()
                .stream()
                .anyMatch(finding -> finding.rule() == Rule.HOT_PARTITION && !finding.isNote());
    }

    @Test
    void noAnswerToItsQuestionsMakesAFindingMilder() {
        RandomModels models = new RandomModels(new Random(7));
        int answered = 0;
        for (int trial = 0; trial < MODELS; trial++) {
            Forecasts design = Forecasts.of(models.project()).keyed(RandomModels.TABLE, key(models.columns()));
            Optional<Finding> loud = design.finding(RandomModels.TABLE, Rule.LARGE_PARTITION)
                    .filter(finding -> finding.severity() == Severity.ERROR);
            for (Question question : loud.flatMap(Finding::question).stream().toList()) {
                for (Question.End end : Question.End.values()) {
                    answered++;
                    assertThat(design.after(EntityDesign.state(question.key(), Fact.stated(end.of(question.assumed()))))
                                    .finding(RandomModels.TABLE, Rule.LARGE_PARTITION))
                            .as("%s at %s", question, end)
                            .map(Finding::severity)
                            .contains(Severity.ERROR);
                }
            }
        }
        assertThat(answered).isPositive();
    }

    @Test
    void generatingEveryRowOfSomeRecipesGivesTheRowsAndTheLargestPartitionThatWereForecast() {
        Random random = new Random(8);
        RandomModels models = new RandomModels(random);
        List<String> keys = List.of(
                "(tenant, id)",
                "((tenant, kind), id)",
                "((tenant, day), id)",
                "((tenant, shard), id)",
                "(tenant, person)",
                "(person, kind)",
                "((tenant, kind), day)",
                "(person)");
        for (int trial = 0; trial < 24; trial++) {
            String key = keys.get(trial % keys.size());
            Design design = Design.of(
                            "(tenant text, person text, kind text, day date, shard int, at timestamp, id timeuuid, PRIMARY KEY "
                                    + key + ")")
                    .deriving("day", "day(at)")
                    .deriving("shard", "shard(id, 8)")
                    .generated(
                            20_000,
                            "20d",
                            Design.uniform("tenant", 1)
                                    .withDistribution(new Distribution.Zipf(
                                            (int) models.between(300, 3_000), random.nextDouble(0.2, 1.2), List.of()))
                                    .withSize(12),
                            Design.uniform("person", (int) models.between(20, 200))
                                    .dependingOn(new Identifier("tenant"))
                                    .withSize(20),
                            Design.uniform("kind", random.nextInt(5, 30)).withSize(6),
                            Design.clock("at"),
                            Design.unique("id", NativeType.TIMEUUID))
                    .writtenAt("at")
                    .complete();
            TableAnalysis counted = design.analysis();
            TableForecast forecast = design.described().forecast();

            assertThat(forecast.rows().value()).as(key).isCloseTo((double) counted.rows(), withinPercentage(2));
            assertThat(forecast.totalBytes().value())
                    .as(key)
                    .isCloseTo((double) counted.sizes().total().bytes(), withinPercentage(4));
            assertThat((double) counted.sizes().max().bytes())
                    .as(key)
                    .isBetween(
                            forecast.largest().bytes().low(),
                            forecast.largest().bytes().high());
        }
    }
}
