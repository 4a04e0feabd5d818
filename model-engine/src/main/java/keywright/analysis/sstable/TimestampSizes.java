package keywright.analysis.sstable;

import static keywright.language.types.VariableInts.sizeOf;

import keywright.data.dataset.WriteTimes;

/**
 * The sizes of the times that go with each of a dataset's writes.
 *
 * @param expiring whether the writes have a TTL, which is the same for all
 */
record TimestampSizes(WriteTimes times, boolean expiring) {
    private static final long MICROS_PER_SECOND = 1_000_000;
    private static final int SAME_TTL = 1;

    /** A timestamp and, with a TTL, its length and end. */
    int liveness(int row) {
        long micros = sinceEarliest(row);
        return sizeOf(micros) + (expiring ? SAME_TTL + sizeOf(micros / MICROS_PER_SECOND) : 0);
    }

    /** When a tombstone was made, by the node's clock. */
    int deletedAt(int row) {
        return sizeOf(sinceEarliest(row) / MICROS_PER_SECOND);
    }

    /** A timestamp and the node's clock. */
    int deletion(int row) {
        return sizeOf(sinceEarliest(row)) + deletedAt(row);
    }

    private long sinceEarliest(int row) {
        return times.micros(row) - times.earliest();
    }
}
