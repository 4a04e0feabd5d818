package keywright.language.types;

import java.util.UUID;
import keywright.storage.Bytes;

/** Version 1 UUIDs, which count ticks of 100 nanoseconds since 1582-10-15 (RFC 4122, section 4.1.4). */
public final class TimeUuids {
    public static final long TICKS_PER_MILLI = 10_000;

    private static final long TICKS_PER_MICRO = 10;
    private static final long ORIGIN_MILLIS = -12_219_292_800_000L;
    // The low half of a timeuuid is compared as signed bytes.
    private static final long LOWEST_NODE = 0x8080808080808080L;
    private static final long HIGHEST_NODE = 0x7f7f7f7f7f7f7f7fL;

    private TimeUuids() {}

    /**
     * The timeuuid at a tick after an instant.
     *
     * @param node the low half: variant, clock sequence and node
     */
    public static Bytes of(long epochMillis, long tick, long node) {
        long ticks = (epochMillis - ORIGIN_MILLIS) * TICKS_PER_MILLI + tick;
        long high = ticks << 32 | (ticks >>> 16 & 0xffff0000L) | 0x1000 | (ticks >>> 48 & 0x0fff);
        return Values.ofUuid(new UUID(high, node));
    }

    public static Bytes firstAt(long epochMillis) {
        return of(epochMillis, 0, LOWEST_NODE);
    }

    public static Bytes lastAt(long epochMillis) {
        return of(epochMillis, TICKS_PER_MILLI - 1, HIGHEST_NODE);
    }

    public static long epochMillis(Bytes timeuuid) {
        return epochMillis(Values.toUuid(timeuuid).getMostSignificantBits());
    }

    /** The same from a timeuuid's first eight bytes. */
    public static long epochMillis(long high) {
        // Cassandra counts microseconds from 1970 first, and so rounds towards that year.
        long micros = new UUID(high, 0).timestamp() / TICKS_PER_MICRO + ORIGIN_MILLIS * 1000;
        return micros / 1000;
    }

    static int version(Bytes uuid) {
        return uuid.get(6) >> 4 & 0xf;
    }
}
