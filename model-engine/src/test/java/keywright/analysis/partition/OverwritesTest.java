package keywright.analysis.partition;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.concurrent.Workers;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OverwritesTest {
    private static final int RECORDS = 2 * Workers.CHUNK + 1000;
    private static final Instant START = Instant.parse("2025-01-01T00:00:00Z");

    /** When a record was written, in seconds, given its place in the file and a random number. */
    @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
    enum Order {
        OLDEST_FIRST((place, random) -> place / 50),
        NEWEST_FIRST((place, random) -> (RECORDS - place) / 50),
        SOME_LATE((place, random) -> Math.max(0, place - random % 3000)),
        SHUFFLED((place, random) -> random % 500),
        NEWEST_EARLY_ON((place, random) -> place < 200 ? RECORDS + place : place),
        ONE_INSTANT((place, random) -> 0);

        private final IntBinaryOperator seconds;

        Order(IntBinaryOperator seconds) {
            this.seconds = seconds;
        }
    }

    private record Write(int place, List<Integer> key, int seconds, String usual, String rare) {
        String line() {
            return key.get(0) + "," + key.get(1) + "," + usual + "," + rare + "," + START.plusSeconds(seconds);
        }
    }

    private final Path folder;

    OverwritesTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @ParameterizedTest
    @EnumSource
    void recordsThatLeaveNoCellChangeNoSize(Order order) {
        Random random = new Random(order.name().hashCode());
        List<Write> all = IntStream.range(0, RECORDS)
                .mapToObj(place -> new Write(
                        place,
                        List.of(random.nextInt(8), random.nextInt(1 + random.nextInt(40))),
                        order.seconds.applyAsInt(place, random.nextInt(Integer.MAX_VALUE)),
                        text(0.7, random),
                        text(0.002, random)))
                .toList();
        // Times are stored as distances from the earliest, so that record stays too.
        List<Write> traceable = Stream.of(
                        all.stream().min(comparingInt(Write::seconds)).stream(),
                        latest(all, write -> true),
                        latest(all, write -> !write.usual().isEmpty()),
                        latest(all, write -> !write.rare().isEmpty()))
                .flatMap(writes -> writes)
                .distinct()
                .sorted(comparingInt(Write::place))
                .toList();

        TableAnalysis ofAll = analysis(all);
        TableAnalysis ofTraceable = analysis(traceable);

        assertThat(ofAll.rows()).isEqualTo(latest(all, write -> true).count());
        assertThat(ofAll.sizes()).isEqualTo(ofTraceable.sizes());
    }

    private static String text(double chance, Random random) {
        return random.nextDouble() < chance ? "x".repeat(1 + random.nextInt(20)) : "";
    }

    private static Stream<Write> latest(List<Write> writes, Predicate<Write> wanted) {
        return writes.stream().filter(wanted).collect(groupingBy(Write::key)).values().stream()
                .flatMap(ofRow ->
                        ofRow.stream().max(comparingInt(Write::seconds).thenComparingInt(Write::place)).stream());
    }

    private TableAnalysis analysis(List<Write> writes) {
        return Design.of("(p int, c int, usual text, rare text, PRIMARY KEY (p, c))")
                .csv(
                        folder,
                        "p,c,usual,rare,at",
                        writes.size(),
                        row -> writes.get(row).line())
                .writtenAt("at")
                .analysis();
    }
}
