package keywright.engine.execute;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** Real time plus an offset that the user can raise, and the numbers that order writes. Thread-safe. */
final class EngineClock implements InstantSource {
    /** Replacing a collection deletes it up to two microseconds earlier, which must be after the previous write. */
    private static final int MICROS_BETWEEN_WRITES = 3;

    private static final int POSITIONS_PER_MICRO = 1000;

    private final InstantSource real;
    private volatile Duration offset;
    private long lastTimestamp;
    private long lastPosition;

    EngineClock(InstantSource real, Duration offset) {
        this.real = real;
        this.offset = offset;
    }

    @Override
    public Instant instant() {
        return real.instant().plus(offset);
    }

    Duration offset() {
        return offset;
    }

    void setOffset(Duration newOffset) {
        offset = newOffset;
    }

    long seconds() {
        return instant().getEpochSecond();
    }

    /** Microseconds since 1970, later than any given before. */
    synchronized long nextTimestamp() {
        Instant now = instant();
        long micros = now.getEpochSecond() * 1_000_000 + now.getNano() / 1000;
        lastTimestamp = Math.max(lastTimestamp + MICROS_BETWEEN_WRITES, micros);
        return lastTimestamp;
    }

    /** A timestamp before all that the latest write may use. */
    synchronized long beforeLastWrite() {
        return lastTimestamp - MICROS_BETWEEN_WRITES;
    }

    /** A place in a list that is after all given before. Its negative is before them all. */
    synchronized long nextListPosition() {
        lastPosition = Math.max(lastPosition + 1, lastTimestamp * POSITIONS_PER_MICRO);
        return lastPosition;
    }
}
