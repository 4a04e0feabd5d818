package keywright.analysis.partition;

import java.util.Arrays;

/**
 * The figures of every partition of a table, in arrays by the partition's number. A number that has no bytes is unused.
 * The arrays are shared with whoever fills or reads them.
 */
final class PartitionTally {
    final long[] tokens;
    final long[] bytes;
    final int[] writes;
    final int[] rows;

    PartitionTally(long[] tokens, long[] bytes, int[] writes, int[] rows) {
        this.tokens = tokens;
        this.bytes = bytes;
        this.writes = writes;
        this.rows = rows;
    }

    static PartitionTally empty() {
        return new PartitionTally(new long[0], new long[0], new int[0], new int[0]);
    }

    int size() {
        return tokens.length;
    }

    long allWrites() {
        return sum(writes);
    }

    long allRows() {
        return sum(rows);
    }

    private static long sum(int[] counts) {
        long sum = 0;
        for (int count : counts) {
            sum += count;
        }
        return sum;
    }

    /** Makes a number unused. */
    void clear(int id) {
        bytes[id] = 0;
        writes[id] = 0;
        rows[id] = 0;
    }

    /** A copy with room for more partitions. */
    PartitionTally extendedBy(int added) {
        int size = size() + added;
        return new PartitionTally(
                Arrays.copyOf(tokens, size),
                Arrays.copyOf(bytes, size),
                Arrays.copyOf(writes, size),
                Arrays.copyOf(rows, size));
    }
}
