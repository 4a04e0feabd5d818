package keywright.network.cluster;

import java.util.List;
import java.util.Optional;
import keywright.storage.ByteSize;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the pages of a scan to about {@link #BUDGET_BYTES}. The protocol counts a page in rows, and a node builds the whole
 * page in its heap, so the size of the rows has to be learnt on the way: the first page has one row, each may have twice
 * as many as have been seen, and none has more than fit the budget at the size of the largest row so far.
 */
final class PageSize {
    static final long BUDGET_BYTES = 2 << 20;
    private static final int MOST_ROWS = 1_000;

    /** Partitions are met in random order, but large rows may all lie in one that no page has entered yet. */
    private static final int MOST_ROWS_OF_UNSEEN_PARTITIONS = 32;

    private static final ByteSize HARMLESS_PARTITION = new ByteSize(16 << 20);

    private final boolean partitionsMayBeLarge;
    private long rows;
    private long rowsOfPartition;
    private long largestRow = 1;

    /** The largest partition is as the nodes report it, if they do. */
    PageSize(Optional<ByteSize> largestPartition) {
        partitionsMayBeLarge =
                largestPartition.map(size -> size.exceeds(HARMLESS_PARTITION)).orElse(true);
    }

    /** The rows to ask for next. */
    int next() {
        long most = Math.min(MOST_ROWS, Math.min(2 * rows, BUDGET_BYTES / largestRow));
        if (partitionsMayBeLarge) {
            most = Math.min(most, Math.max(MOST_ROWS_OF_UNSEEN_PARTITIONS, rowsOfPartition));
        }
        return (int) Math.max(1, most);
    }

    void count(List<@Nullable Bytes> row, boolean startsPartition) {
        long bytes = 0;
        for (Bytes value : row) {
            bytes += Integer.BYTES + (value == null ? 0 : value.length());
        }
        largestRow = Math.max(largestRow, bytes);
        rowsOfPartition = startsPartition ? 1 : rowsOfPartition + 1;
        rows++;
    }
}
