package keywright.storage.columns;

import keywright.storage.ByteSize;

/** Tells work that builds columns to stop while the heap still has room for the rest of the program. */
public final class MemoryBudget {
    /** What it takes, for each record, to try the dearest kind of key: one with about as many partitions as records. */
    public static final long WORKING_BYTES = 100;

    private static final double USABLE_SHARE = 0.75;
    private static final double SMALLEST_STEP = 0.03;

    /** What the launchers let the young generation take. Large arrays may be barred from it, even if it is empty. */
    private static final long YOUNG_BYTES = 64 << 20;

    private final Runtime runtime = Runtime.getRuntime();
    private long allowed = room();

    /**
     * Whether the work may go on.
     *
     * @param held the bytes that it has taken since this budget was made
     * @param wanted the bytes that it is about to take
     */
    public boolean allows(long held, long wanted) {
        if (held + wanted <= allowed) {
            return true;
        }
        // Much of what is in use may be garbage, and only a collection tells how much.
        System.gc();
        long room = room();
        allowed = held + room;
        return room >= wanted + runtime.maxMemory() * SMALLEST_STEP;
    }

    /** Whether so many bytes were free when this budget was made, with no garbage collected. */
    public boolean surelyHas(long bytes) {
        return bytes <= allowed;
    }

    /** As {@link #allows}, for work whose result will need some bytes more. Those may fill the old generation. */
    public boolean leavesRoom(long held, long neededLater) {
        return allows(held, Math.max(0, neededLater - spareInOldGeneration()));
    }

    /** The bytes that work may take now. It collects the garbage to find out. */
    public long available() {
        System.gc();
        return room() + Math.min(0, spareInOldGeneration());
    }

    /** The most memory that the program may use. */
    public ByteSize heap() {
        return new ByteSize(runtime.maxMemory());
    }

    /** What it holds beyond the usable share of the heap. In a small heap that is negative. */
    private long spareInOldGeneration() {
        long heap = runtime.maxMemory();
        return (long) (heap * (1 - USABLE_SHARE)) - Math.min(YOUNG_BYTES, heap / 2);
    }

    private long room() {
        return (long) (runtime.maxMemory() * USABLE_SHARE) - (runtime.totalMemory() - runtime.freeMemory());
    }
}
