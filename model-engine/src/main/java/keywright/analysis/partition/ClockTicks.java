package keywright.analysis.partition;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Tells the precision of a clock from the times that it showed. */
public final class ClockTicks {
    /** Every time zone is a whole number of these from UTC. */
    private static final Duration QUARTER_HOUR = Duration.ofMinutes(15);

    private static final List<Duration> USUAL = List.of(
            Duration.ofDays(1),
            Duration.ofHours(1),
            Duration.ofMinutes(1),
            Duration.ofSeconds(1),
            Duration.ofMillis(100),
            Duration.ofMillis(10));

    private ClockTicks() {}

    /** The longest usual tick of a clock that could have shown these times, in any time zone. */
    public static Duration of(long[] micros) {
        return of(() -> Arrays.stream(micros));
    }

    /** The same, of times that are read only as far as needed, and perhaps several times. */
    public static Duration of(Supplier<LongStream> micros) {
        OptionalLong first = micros.get().findFirst();
        return USUAL.stream()
                .filter(tick -> first.isPresent() && fits(WriteTimeline.micros(tick), first.getAsLong(), micros.get()))
                .findFirst()
                .orElse(Duration.ofMillis(1));
    }

    private static boolean fits(long tick, long first, LongStream all) {
        return first % Math.min(tick, WriteTimeline.micros(QUARTER_HOUR)) == 0
                && all.allMatch(time -> (time - first) % tick == 0);
    }
}
