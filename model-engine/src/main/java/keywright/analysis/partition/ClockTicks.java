package keywright.analysis.partition;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;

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

    /** The longest usual tick of a clock that could have shown these times, in any time zone. There is at least one time. */
    public static Duration of(long[] micros) {
        return USUAL.stream()
                .filter(tick -> {
                    long length = WriteTimeline.micros(tick);
                    return micros[0] % Math.min(length, WriteTimeline.micros(QUARTER_HOUR)) == 0
                            && Arrays.stream(micros).allMatch(time -> (time - micros[0]) % length == 0);
                })
                .findFirst()
                .orElse(Duration.ofMillis(1));
    }
}
