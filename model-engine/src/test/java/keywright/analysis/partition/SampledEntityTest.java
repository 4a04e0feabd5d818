package keywright.analysis.partition;

import static keywright.analysis.partition.Design.clock;
import static keywright.analysis.partition.Design.events;
import static keywright.analysis.partition.Design.uniform;
import static keywright.analysis.partition.Design.zipf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.forecast.Growth;
import keywright.analysis.forecast.TableForecast;
import keywright.data.model.DeleteStyle;
import keywright.storage.ByteSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SampledEntityTest {
    private static final int DAY = 86_400;

    private final Path folder;

    SampledEntityTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private static String second(long offset) {
        return Design.START.plusSeconds(offset).toString();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "((tenant), at, id)",
                "((tenant, day), at, id)",
                "((day), id)",
                "((tenant, day, shard), id)",
                "((id))"
            })
    void aThinSampleForetellsTheWhole(String key) {
        TableAnalysis whole =
                events(key).withEvents(150_000, zipf("tenant", 30)).analysis();

        TableForecast forecast = events(key)
                .withEvents(15_000, zipf("tenant", 30))
                .rate(15_000.0 / DAY)
                .kept("10d")
                .forecast();

        Estimate largest = forecast.largest().bytes();
        assertThat((double) whole.sizes().max().bytes()).isBetween(0.9 * largest.low(), 1.1 * largest.high());
        assertThat(forecast.sizes().total().bytes())
                .isCloseTo(whole.sizes().total().bytes(), withinPercentage(3));
        assertThat(forecast.partitions()).isCloseTo(whole.partitions(), withinPercentage(15));
    }

    @Test
    void aPartitionGrowsToTheHorizonAndCrossesALimitOnTheWay() {
        TableForecast forecast = events("((tenant), at, id)")
                .withEvents(20_000, zipf("tenant", 30))
                .rate(100)
                .kept("90d")
                .forecast();

        long third = forecast.largest().bytes().rounded() / 3;
        assertThat(forecast.bound()).isEqualTo(KeyShape.Bound.RETENTION);
        assertThat(forecast.largest().key()).hasToString("acme");
        assertThat(forecast.growth().daysUntilLargestPasses(new ByteSize(third)).orElseThrow())
                .isCloseTo(30, within(0.1));
        assertThat(forecast.growth().daysUntilLargestPasses(new ByteSize(4 * third)))
                .isEmpty();
    }

    @Test
    void aBucketStopsGrowingAndTheTableDoesNot() {
        List<Growth.Point> curve = events("((tenant, day), at, id)")
                .withEvents(20_000, zipf("tenant", 30))
                .rate(100)
                .forecast()
                .growth()
                .curve();

        assertThat(curve.get(0).day()).isEqualTo(1);
        assertThat(curve.get(curve.size() - 1).largest().value())
                .as("the fullest of 365 days, against the first")
                .isBetween(
                        curve.get(0).largest().value(),
                        1.3 * curve.get(0).largest().value());
        assertThat(curve).extracting(Growth.Point::total).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void withoutARetentionTheHorizonIsAnAssumption() {
        TableForecast forecast = events("((tenant), id)")
                .withEvents(2_000, zipf("tenant", 30))
                .rate(1)
                .forecast();

        assertThat(forecast.bound()).isEqualTo(KeyShape.Bound.NONE);
        assertThat(forecast.largest().bytes().basis()).isEqualTo(Basis.ASSUMED);
    }

    @Test
    void aSampleTooThinToTellGivesARange() {
        TableForecast forecast = events("((tenant), id)")
                .withEvents(2_000, uniform("tenant", 5_000))
                .rate(100)
                .kept("10d")
                .forecast();

        double mean = 100.0 * 10 * DAY / 5_000;
        assertThat(forecast.largest().rows().isRange()).isTrue();
        assertThat(mean)
                .isBetween(
                        forecast.largest().rows().low(),
                        forecast.largest().rows().high());
    }

    @Test
    void aBucketColumnOfTheFileIsRecognisedWhateverItsName() {
        KeyShape shape = Design.of("(n int, at timestamp, PRIMARY KEY (n, at))")
                .csv(folder, "n,at", 2_000, row -> row / 60 + "," + second(60L * row))
                .writtenAt("at")
                .analysis()
                .shape();

        assertThat(shape.bucketWidth()).contains(Duration.ofHours(1));
    }

    @Test
    void anHourOfTheDayComesRoundAgainAndBoundsNothing() {
        TableForecast forecast = Design.of("(hour int, at timestamp, PRIMARY KEY (hour, at))")
                .csv(folder, "hour,at", 5_000, row -> row / 60 % 24 + "," + second(60L * row))
                .writtenAt("at")
                .rate(1)
                .forecast();

        assertThat(forecast.bound()).isEqualTo(KeyShape.Bound.NONE);
    }

    @Test
    void moreOrdersMakeMorePartitionsAndNoLargerOnes() {
        TableForecast forecast = Design.of("(purchase int, at timestamp, PRIMARY KEY (purchase, at))")
                .csv(folder, "purchase,at", 5_000, row -> row / 5 + "," + second(row / 5 * 600L + row % 5))
                .writtenAt("at")
                .rate(100)
                .kept("1d")
                .forecast();
        assertThat(forecast.largest().rows().value()).isEqualTo(5);
        assertThat(forecast.partitions()).isCloseTo(100L * DAY / 5, withinPercentage(1));
    }

    @Test
    void aSmallDomainBoundsAPartition() {
        TableForecast forecast = Design.of("(tenant text, setting text, PRIMARY KEY (tenant, setting))")
                .generated(10_000, "10d", uniform("tenant", 20), uniform("setting", 12), clock("at"))
                .writtenAt("at")
                .rate(1_000)
                .forecast();

        assertThat(forecast.bound()).isEqualTo(KeyShape.Bound.DOMAIN);
        assertThat(forecast.largest().rows().value()).isCloseTo(12, withinPercentage(20));
        assertThat(forecast.rows().value()).isCloseTo(240, withinPercentage(5));
    }

    @Test
    void collisionsAtTheProductionRateAreForetoldFromASampleWithNone() {
        String table = "(service text, at timestamp, PRIMARY KEY (service, at))";
        TableAnalysis dense = Design.of(table)
                .generated(50_000, "10s", zipf("service", 5), clock("at"))
                .writtenAt("at")
                .analysis();

        Design sparse = Design.of(table)
                .generated(5_000, "30d", zipf("service", 5), clock("at"))
                .writtenAt("at")
                .rate(5_000);

        assertThat(sparse.analysis().overwrites().rows()).isZero();
        assertThat(sparse.forecast().collidingShare().value())
                .isCloseTo(dense.overwrites().rows() / 50_000.0, withinPercentage(15));
    }

    @Test
    void sensorsThatKeepToATimetableDoNotCollide() {
        TableForecast forecast = Design.of("(sensor int, at timestamp, PRIMARY KEY (sensor, at))")
                .csv(folder, "sensor,at", 5_000, row -> row % 50 + "," + second(row / 50 * 60L))
                .writtenAt("at")
                .rate(50)
                .forecast();

        assertThat(forecast.collidingShare().value()).isZero();
    }

    @Test
    void aQueueHoldsOnlyTheTombstonesOfItsGrace() {
        Design queue =
                events("((tenant), id)").withEvents(2_000, uniform("tenant", 1)).rate(10);

        TableForecast forecast = queue.deleting(DeleteStyle.Scope.ROW, DeleteStyle.Order.OLDEST, 10)
                .forecast();

        assertThat(forecast.bound()).isEqualTo(KeyShape.Bound.RETENTION);
        assertThat(forecast.rows().value()).isZero();
        assertThat(forecast.largest().bytes().value() / (10 * 10 * DAY)).isBetween(20.0, 40.0);
    }

    @Test
    void oneRecordGivesAWideRangeAndNoWarning() {
        Design design = events("((tenant), at, id)")
                .withEvents(1, uniform("tenant", 50))
                .rate(100);

        assertThat(design.forecast().largest().bytes().isRange()).isTrue();
        assertThat(design.forecast().collidingShare().value()).isZero();
        assertThat(design.findings()).noneMatch(finding -> finding.severity().reaches(Severity.WARNING));
    }

    @Test
    void aPartitionThatShowsAllItsClusteringValuesIsNotProjectedToShrink() {
        Design design = Design.of("(tenant text, kind text, at timestamp, PRIMARY KEY (tenant, kind))")
                .generated(3_000, "10d", uniform("tenant", 400), uniform("kind", 4), clock("at"))
                .writtenAt("at")
                .rate(100);

        assertThat(design.forecast().largest().rows().low()).isCloseTo(4, withinPercentage(10));
    }

    @Test
    void aTableOfDailyTotalsGainsOneRowADayAtAnyRate(@TempDir Path folder) {
        Design design = Design.of("(store int, day date, PRIMARY KEY (store, day))")
                .csv(folder, "store,day", 3_000, row -> row % 30 + "," + LocalDate.EPOCH.plusDays(20_000 + row / 30))
                .writtenAt("day")
                .rate(500)
                .kept("90d");

        assertThat(design.forecast().largest().rows().value()).isEqualTo(90);
    }

    @Test
    void aShardOfTheDateDoesNotDivideADay(@TempDir Path folder) {
        Design design = Design.of("(day date, shard int, id int, PRIMARY KEY ((day, shard), id))")
                .csv(folder, "at,id", 3_000, row -> LocalDate.EPOCH.plusDays(20_000 + row / 30) + "," + row)
                .deriving("day", "day(at)")
                .deriving("shard", "shard(at, 64)")
                .writtenAt("at")
                .rate(1);

        assertThat(design.forecast().largest().rows().value()).isCloseTo(86_400, withinPercentage(10));
    }
}
