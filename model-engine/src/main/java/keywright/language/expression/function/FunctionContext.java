package keywright.language.expression.function;

import java.time.InstantSource;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import keywright.language.types.TimeUuids;
import keywright.language.types.Values;
import keywright.storage.Bytes;

/**
 * The clock and the random numbers of functions such as {@code now()} and {@code uuid()}. An engine keeps one, so that
 * each {@code now()} is later than the last.
 */
public final class FunctionContext {
    private static final long VARIANT = 0x8000_0000_0000_0000L;

    private final InstantSource clock;
    private final long node = new SplittableRandom().nextLong() >>> 2 | VARIANT;
    private final AtomicLong lastTick = new AtomicLong(Long.MIN_VALUE);

    public FunctionContext(InstantSource clock) {
        this.clock = clock;
    }

    public long epochMillis() {
        return clock.millis();
    }

    Bytes nextUuid() {
        return Values.ofUuid(UUID.randomUUID());
    }

    Bytes nextTimeuuid() {
        long now = epochMillis() * TimeUuids.TICKS_PER_MILLI;
        long tick = lastTick.updateAndGet(last -> Math.max(last + 1, now));
        return TimeUuids.of(0, tick, node);
    }
}
