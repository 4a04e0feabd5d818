package keywright.analysis.forecast;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Design;
import keywright.analysis.partition.Estimate;
import keywright.data.model.Sample;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The arithmetic that a forecast from a sample obeys, whatever the sample is. */
class SampleLawsTest {
    private static final int RECORDS = 600;
    private static final int SECONDS_APART = 1_000;
    private static final double ROUNDING = 1 + 1e-9;

    private final Path folder;

    SampleLawsTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private Design table(String key, String csv) {
        return Design.of("(user int, bucket timestamp, shard int, at timestamp, id int, PRIMARY KEY " + key + ")")
                .csv(folder, "user,at,id\n" + csv)
                .deriving("bucket", "day(at)")
                .deriving("shard", "shard(id, 4)")
                .writtenAt("at");
    }

    /** A week of users who stay or who come and go, at some rate and retention. */
    private TableForecast forecast(int seed, String key, String bucket) {
        Random random = new Random(seed * 7_919L);
        int users = 2 + random.nextInt(100);
        int stay = seed % 2 == 0 ? RECORDS : 1 + random.nextInt(20);
        StringBuilder csv = new StringBuilder();
        for (int row = 0; row < RECORDS; row++) {
            int user = row / stay + (int) (Math.min(users, stay) * Math.pow(random.nextDouble(), 2));
            csv.append(user + "," + Design.START.plusSeconds((long) SECONDS_APART * row) + "," + row + "\n");
        }
        return table(key, csv.toString())
                .deriving("bucket", bucket)
                .covering(random.nextBoolean() ? Sample.Coverage.RANDOM : Sample.Coverage.PERIOD)
                .rate(Math.pow(10, random.nextInt(4)) / SECONDS_APART)
                .kept(7 * (1 << random.nextInt(8)) + "d")
                .forecast();
    }

    private double largest(int seed, String partitionKey, String bucket) {
        TableForecast forecast = forecast(seed, "((" + partitionKey + "), at, id)", bucket);
        double largest = forecast.largest().rows().value();
        assertThat(largest).isGreaterThanOrEqualTo(forecast.rows().value() / (double) (forecast.partitions() + 1));
        return largest;
    }

    static IntStream seeds() {
        return IntStream.range(0, 16);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aBucketInsideAnotherDoesNotEnlargeAPartition(int seed) {
        double wider = largest(seed, "user", "day(at)");
        for (String bucket : List.of("year(at)", "month(at)", "day(at)", "hour(at)")) {
            double narrower = largest(seed, "user, bucket", bucket);

            assertThat(narrower).as(bucket).isLessThanOrEqualTo(wider * ROUNDING);
            wider = narrower;
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void shardsDivideAPartitionByAtMostTheirNumberAndDoNotEnlargeIt(int seed) {
        double whole = largest(seed, "user", "day(at)");

        assertThat(largest(seed, "user, shard", "day(at)")).isBetween(whole / 4 / ROUNDING, whole * ROUNDING);
    }

    @Test
    void shardsOfANewIdDivideABusyPartitionEvenlyThoughAllItsWritesHaveOneDate() {
        StringBuilder csv = new StringBuilder();
        for (int row = 0; row < 1_000; row++) {
            csv.append(row % 3 + "," + Design.START.plusSeconds(row / 30 * 86_400L) + "," + row + "\n");
        }
        ToDoubleFunction<String> largest = key -> table("((" + key + "), at, id)", csv.toString())
                .deriving("shard", "shard(timeuuid(at), 4)")
                .rate(100)
                .kept("30d")
                .forecast()
                .largest()
                .rows()
                .value();

        assertThat(largest.applyAsDouble("user, bucket") / largest.applyAsDouble("user, bucket, shard"))
                .isBetween(3.5, 4 * ROUNDING);
    }

    @Test
    void theOrderOfAFilesRecordsDoesNotMoveTheForecast() {
        Random random = new Random(1);
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < 1_000; row++) {
            int user = row / 100 + random.nextInt(4);
            lines.add(user + "," + Design.START.plusSeconds((row + 7) / 15 * 3_600L) + "," + row + "\n");
        }
        Supplier<Estimate> largest = () -> table("(user, at, id)", String.join("", lines))
                .rate(1)
                .kept("1y")
                .forecast()
                .largest()
                .rows();
        Estimate inOrder = largest.get();

        Collections.shuffle(lines, random);

        assertThat(largest.get()).isEqualTo(inOrder);
    }

    /** Where counts are low, luck weighs differently under each key. */
    @ParameterizedTest
    @MethodSource("seeds")
    void theLawsHoldForAThinSampleWithBursts(int seed) {
        Random random = new Random(seed * 7_919L);
        StringBuilder csv = new StringBuilder();
        for (int row = 0; row < RECORDS; row++) {
            boolean burst = row < 3 + seed % 4;
            long second = burst ? 0 : random.nextInt(60 * 86_400);
            csv.append((burst ? 0 : random.nextInt(60)) + "," + Design.START.plusSeconds(second) + "," + row + "\n");
        }
        ToDoubleBiFunction<String, String> largest = (key, bucket) -> table("((" + key + "), at, id)", csv.toString())
                .deriving("bucket", bucket)
                .covering(Sample.Coverage.RANDOM)
                .rate(1)
                .kept("60d")
                .forecast()
                .largest()
                .rows()
                .value();

        double wider = Double.POSITIVE_INFINITY;
        for (String bucket : List.of("week(at)", "day(at)", "bucket(at, 6h)", "hour(at)")) {
            double whole = largest.applyAsDouble("user, bucket", bucket);

            assertThat(whole).as(bucket).isLessThanOrEqualTo(wider * ROUNDING);
            assertThat(largest.applyAsDouble("user, bucket, shard", bucket))
                    .as(bucket)
                    .isBetween(whole / 4 / ROUNDING, whole * ROUNDING);
            wider = whole;
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aKeyWithAnIdLosesExactlyNoRows(int seed) {
        StringBuilder csv = new StringBuilder();
        for (int row = 0; row < RECORDS; row++) {
            csv.append(row % 5 + "," + Design.START.plusSeconds(row * (419L + seed)) + "," + row + "\n");
        }
        TableForecast forecast = table("((user, bucket), at, id)", csv.toString())
                .deriving("bucket", "day(at)")
                .rate(0.0037 * (1 + seed))
                .forecast();

        assertThat(forecast.collidingShare().value()).isZero();
    }

    @Test
    void aBucketWithinOneTickOfTheClockHoldsTheWholeTick() {
        StringBuilder csv = new StringBuilder();
        for (int row = 0; row < RECORDS; row++) {
            csv.append(row % 5 + "," + Design.START.plusSeconds(row / 30 * 86_400L) + "," + row + "\n");
        }
        Design design =
                table("((user, bucket), at, id)", csv.toString()).rate(100).kept("90d");
        double ofDay = design.forecast().largest().rows().value();

        assertThat(design.deriving("bucket", "minute(at)")
                        .forecast()
                        .largest()
                        .rows()
                        .value())
                .isEqualTo(ofDay);
    }

    @ParameterizedTest
    @CsvSource({"month(at), PROJECTED", "year(at), PROJECTED", "'bucket(at, 1000d)', ASSUMED"})
    void aPartitionRestsOnTheAssumedHorizonOnlyIfItStillGrowsThen(String bucket, Basis basis) {
        StringBuilder csv = new StringBuilder();
        for (int row = 0; row < RECORDS; row++) {
            csv.append(row % 5 + "," + Design.START.plusSeconds(row * 61L) + "," + row + "\n");
        }
        Design design = table("((user, bucket), at, id)", csv.toString()).deriving("bucket", bucket);

        assertThat(design.counting("user", 5)
                        .rate(1)
                        .forecast()
                        .largest()
                        .bytes()
                        .basis())
                .isEqualTo(basis);
    }

    @Test
    void rowsKeptForLessThanATickOfTheClockAreOneForEachUser() {
        TableForecast forecast = table("((user), at)", "1,2025-01-01,1\n2,2025-01-02,2\n")
                .counting("user", 50)
                .rate(100)
                .kept("6m")
                .forecast();

        assertThat(forecast.rows().value()).isBetween(45.0, 100.0);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 0", "2, 1", "2, 86400", "2, 31536000", "200, 0", "200, 86400"})
    void anOddSampleGivesATableWithRowsAndBytes(int records, long secondsApart) {
        StringBuilder csv = new StringBuilder();
        for (int row = 0; row < records; row++) {
            csv.append(row % 7 + "," + Design.START.plusSeconds(secondsApart * row) + "," + row + "\n");
        }
        SoftAssertions.assertSoftly(softly -> {
            for (String key : List.of("((user), at)", "((user, bucket), id)", "((id))", "((at), user)")) {
                for (double rate : List.of(1e-4, 100.0)) {
                    for (String keep : List.of("6m", "1000d")) {
                        TableForecast forecast =
                                table(key, csv.toString()).rate(rate).kept(keep).forecast();
                        List<Estimate> figures = List.of(
                                forecast.rows(),
                                forecast.totalBytes(),
                                forecast.largest().bytes());

                        softly.assertThat(figures)
                                .as("%s at %s for %s", key, rate, keep)
                                .allMatch(figure -> figure.rounded() > 0 && Double.isFinite(figure.high()))
                                .allMatch(figure -> figure.low() <= figure.value() && figure.value() <= figure.high());
                    }
                }
            }
        });
    }
}
