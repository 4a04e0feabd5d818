package keywright.storage.store;

import java.time.Duration;
import keywright.storage.ByteSize;
import keywright.storage.StorageException;
import keywright.storage.columns.MemoryBudget;

/**
 * Stops a store's rows from growing while the heap still has room to commit them. Writing stops sooner than loading
 * does, so that rows which were written can be opened again with the same heap. Not thread-safe.
 */
final class StoreMemory {
    /** Generous sizes of the objects on the heap. They decide only how often the heap is measured. */
    private static final int BYTES_PER_ROW = 400;

    private static final int BYTES_PER_CELL = 150;

    private static final double SHARE_BETWEEN_MEASUREMENTS = 0.02;
    private static final double SHARE_KEPT_FROM_WRITES = 0.15;

    /** A measurement may collect garbage, which a script that goes on after a refusal must not do at every write. */
    private static final Duration REFUSAL_STANDS = Duration.ofSeconds(2);

    private final long heap = Runtime.getRuntime().maxMemory();
    private long added;
    private long measuredAt;
    private long refusedAt = System.nanoTime() - REFUSAL_STANDS.toNanos();

    /** Throws a {@link StorageException} unless there is room to write this. */
    void requireRoom(Mutation mutation) {
        long bytes = 2L * mutation.partition().order().length()
                + sizeOf(mutation.staticRow())
                + (long) BYTES_PER_ROW * mutation.rangeTombstones().size();
        for (Row row : mutation.rows()) {
            bytes += sizeOf(row);
        }
        if (System.nanoTime() - refusedAt >= REFUSAL_STANDS.toNanos()) {
            if (admits(bytes, Math.min(added / 2, (long) (heap * SHARE_KEPT_FROM_WRITES)))) {
                return;
            }
            refusedAt = System.nanoTime();
        }
        throw new StorageException("Written rows have reached their limit, a little over half of the "
                + new ByteSize(heap) + " of memory that Keywright may use. This write was not made; those before it "
                + "were. Allow more, as with " + largerHeap() + ", or keep bulk data in a dataset.");
    }

    /** Whether there is room to load a row from a record of this length. */
    boolean admitsRecord(int length) {
        // A cell takes about a tenth as much in the file as on the heap.
        return admits(BYTES_PER_ROW + 10L * length, 0);
    }

    /** Has the next write measured. Otherwise many short runs could each add a little, until the rows cannot be loaded. */
    void loaded() {
        measuredAt = 0;
    }

    private boolean admits(long bytes, long reserve) {
        if (added + bytes - measuredAt > heap * SHARE_BETWEEN_MEASUREMENTS) {
            if (!new MemoryBudget().allows(0, reserve)) {
                return false;
            }
            measuredAt = added + bytes;
        }
        added += bytes;
        return true;
    }

    private static long sizeOf(Row row) {
        long bytes = BYTES_PER_ROW + 2L * row.clustering().order().length();
        for (Cell cell : row.cells()) {
            bytes += BYTES_PER_CELL
                    + cell.value().length()
                    + 2L * cell.path().order().length();
        }
        return bytes;
    }

    /** The refusal of rows that are too many to load or to commit. */
    static StorageException exceeded(String what) {
        return new StorageException(what + " pass the limit of three quarters of the "
                + new ByteSize(Runtime.getRuntime().maxMemory())
                + " of memory that Keywright may use. Those on the disk were left as they are. Allow more, as with "
                + largerHeap() + ".");
    }

    private static String largerHeap() {
        long gigabytes = 1 + (Runtime.getRuntime().maxMemory() >> 29);
        return "KEYWRIGHT_OPTS=-Xmx" + gigabytes + "g";
    }
}
