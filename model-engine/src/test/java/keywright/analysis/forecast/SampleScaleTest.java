package keywright.analysis.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.partition.Design;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.TableAnalysis;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.data.model.Sample;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SampleScaleTest {
    private static final int RECORDS = 8_640;
    private static final double OWN_RATE = 0.01;
    private static final String BY_USER = "((user), at, id)";

    private final Path folder;

    SampleScaleTest(@TempDir Path folder) {
        this.folder = folder;
    }

    /** Ten days of 400 users, the first far busier than the last, in 5 states, with sessions of up to 20 records. */
    private Design log(String key) {
        Random random = new Random(1);
        return Design.of("(user int, state int, session int, day date, shard int, at timestamp, id int, PRIMARY KEY "
                        + key + ")")
                .csv(
                        folder,
                        "user,state,session,at,id",
                        RECORDS,
                        row -> (int) (400 * Math.pow(random.nextDouble(), 1.5)) + "," + random.nextInt(5) + ","
                                + (row + random.nextInt(20)) / 10 + "," + Design.START.plusSeconds(100L * row) + ","
                                + row)
                .deriving("day", "day(at)")
                .deriving("shard", "shard(id, 4)")
                .writtenAt("at")
                .kept("10d");
    }

    private static Estimate largest(Design design) {
        return design.forecast().largest().rows();
    }

    private static double seen(Design design) {
        return (double) design.analysis().largest().get(0).rows();
    }

    private static SampleReading reading(Design design) {
        return design.forecast().reading().orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {BY_USER, "((session), id)", "((user, day), id)", "((day), id)", "((state), user)", "((user))"})
    void aSampleAtItsOwnRateAndSpanIsItself(String key) {
        Design design = log(key).rate(OWN_RATE);
        TableAnalysis sample = design.analysis();
        TableForecast forecast = design.forecast();

        assertThat(forecast.largest().bytes().rounded())
                .isCloseTo(sample.sizes().max().bytes(), withinPercentage(1));
        assertThat(forecast.largest().bytes().isRange()).isFalse();
        assertThat(forecast.rows().rounded()).isCloseTo(sample.rows(), withinPercentage(1));
        assertThat(forecast.partitions()).isCloseTo(sample.partitions(), withinPercentage(1));
    }

    @Test
    void aHigherRateMayMeanBusierUsersOrMoreAndTheProductAsks() {
        Design design = log(BY_USER).rate(1_000);
        double busier = seen(design) * 1_000 / OWN_RATE;
        Finding finding = design.finding("large-partition").orElseThrow();

        assertThat(largest(design).value()).isLessThan(busier / 1_000);
        assertThat(largest(design).high()).isGreaterThan(busier);
        assertThat(reading(design).open().orElseThrow().leansToBusier()).isFalse();
        assertThat(finding.severity().reaches(Severity.ERROR)).isFalse();
        assertThat(design.facts().forecaster().assumptions())
                .extracting(Question::text)
                .containsExactly("How many different values does data.user have?");
    }

    @Test
    void aCountSettlesItEitherWay() {
        Design same = log(BY_USER).rate(1_000).counting("user", 400);
        Design more = log(BY_USER).rate(1_000).counting("user", 40_000_000);

        assertThat(largest(same).value()).isCloseTo(seen(same) * 1_000 / OWN_RATE, withinPercentage(15));
        assertThat(same.finding("large-partition").orElseThrow().severity()).isEqualTo(Severity.ERROR);
        assertThat(more.forecast().partitions()).isEqualTo(40_000_000);
        assertThat(largest(more).value()).isBetween(seen(more), 200 * seen(more));
        assertThat(more.finding("large-partition")).isEmpty();
        assertThat(reading(more).sentence()).endsWith("40M values of user, as stated.");
    }

    @Test
    void aRandomSampleHasTheSameKeysEachBusier() {
        Design design = log(BY_USER).rate(100 * OWN_RATE).covering(Sample.Coverage.RANDOM);

        assertThat(largest(design).value()).isCloseTo(100 * seen(design), withinPercentage(15));
        assertThat(design.forecast().partitions()).isCloseTo(400, withinPercentage(5));
        assertThat(reading(design).open()).isEmpty();
    }

    @Test
    void withMoreUsersATypicalReadIsNoLarger() {
        String all = "SELECT * FROM t WHERE user = ?";
        Design design = log(BY_USER).rate(1_000).counting("user", 40_000_000);
        ReadEstimate estimate = design.estimate(all);

        assertThat(estimate.inProduction().orElseThrow().typical().rowsRead())
                .isCloseTo(estimate.onSample().orElseThrow().typical().rowsRead(), withinPercentage(5));
        assertThat(estimate.inProduction().orElseThrow().worst().rowsRead())
                .isCloseTo(largest(design).rounded(), withinPercentage(5));
    }

    @Test
    void aStatedLargestSetsTheScaleOfItsParent() {
        Entity user = Entity.named("user").withIdentity(List.of(new Identifier("user")));
        Design design = log(BY_USER)
                .rate(1_000)
                .beside(user)
                .changing(entity -> entity.withParent(Parent.of("user").with(Quantity.LARGEST, Fact.stated(50_000))));

        assertThat(largest(design).low()).isCloseTo(50_000, withinPercentage(1));
        assertThat(largest(design).high()).isCloseTo(50_000, withinPercentage(1));
    }

    @Test
    void aClosedSetGetsBusier() {
        Design design = log("((state), at, id)").rate(100);

        assertThat(largest(design).value()).isCloseTo(100 * 864_000 / 5.0, withinPercentage(10));
        assertThat(reading(design).sentence()).endsWith("5 values of state. They are the sample's own, each busier.");
    }

    @Test
    void moreSessionsHaveALargerLargestButNotInProportion() {
        Design design = log("((session), id)").rate(100);

        assertThat(largest(design).value()).isStrictlyBetween(seen(design), 10 * seen(design));
        assertThat(reading(design).sentence()).endsWith("since they come and go.");
    }

    @Test
    void aBucketThatSplitsNoSessionDoesNotEnlargeOne() {
        assertThat(largest(log("((session, day), id)").rate(OWN_RATE).kept("1000d"))
                        .value())
                .isLessThanOrEqualTo(1.001
                        * largest(log("((session), id)").rate(OWN_RATE).kept("1000d"))
                                .value());
    }

    @Test
    void sensorsOnATimetableGetMoreAndNoBusier() {
        Design design = Design.of("(sensor int, at timestamp, PRIMARY KEY (sensor, at))")
                .csv(folder, "sensor,at", 1_000, row -> row % 10 + "," + Design.START.plusSeconds(row / 10 * 60L))
                .writtenAt("at")
                .rate(1_000)
                .kept("10d");

        assertThat(largest(design).value()).isCloseTo(14_400, withinPercentage(2));
        assertThat(design.forecast().partitions()).isCloseTo(60_000, withinPercentage(2));
    }

    @Test
    void moreUsersFillAPartitionThatTheyShare() {
        Design design = log("((state), user)").rate(100).counting("user", 4_000_000);

        assertThat(largest(design).value()).isCloseTo(4_000_000, withinPercentage(15));
    }

    @Test
    void aRandomSampleHidesCollisionsThatTheForecastFinds() {
        Random random = new Random(1);
        Design design = Design.of("(user int, item int, at timestamp, PRIMARY KEY (user, item))")
                .csv(
                        folder,
                        "user,item,at",
                        RECORDS,
                        row -> random.nextInt(100) + "," + random.nextInt(500) + ","
                                + Design.START.plusSeconds(100L * row))
                .writtenAt("at")
                .covering(Sample.Coverage.RANDOM)
                .rate(20 * OWN_RATE)
                .kept("10d");
        double occupied = 50_000 * -Math.expm1(-20.0 * RECORDS / 50_000);

        assertThat(design.forecast().rows().value()).isCloseTo(occupied, withinPercentage(15));
    }

    @Test
    void aStatedCountScalesASampleWithoutARate() {
        Design design = log("((state), at, id)")
                .changing(entity -> entity.with(Quantity.KEEP, null).stating(Quantity.COUNT, 1e7));

        assertThat(design.forecast().rows().value()).isCloseTo(1e7, withinPercentage(1));
        assertThat(largest(design).value()).isCloseTo(2e6, withinPercentage(10));
    }

    @Test
    void shardsAndBucketsDivideAPartitionByNoMoreThanTheirNumber() {
        double whole = largest(log("((state), at, id)").rate(100).kept("100d")).value();

        assertThat(largest(log("((state, shard), at, id)").rate(100).kept("100d"))
                        .value())
                .isBetween(0.98 * whole / 4, whole / 3);
        assertThat(largest(log("((state, day), at, id)").rate(100).kept("100d")).value())
                .isBetween(whole / 100, whole / 50);
    }
}
