package keywright.storage.columns;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import java.util.Optional;
import keywright.concurrent.Workers;

/**
 * Gives the rows that agree in some groupings one number, which a few other rows get by chance. The numbers are few
 * enough for a bitmap: each group of a leading grouping has a range of them, in which a hash chooses.
 */
record RoughGroups(List<Groups> groupings, Groups leading) {
    private static final int WINDOW = 1 << 13;
    private static final int BITS_IN_CACHE_LINE = 512;
    private static final int LEAST_ROWS_PER_LINE = 4;

    /**
     * A bitmap is only quick if rows that are close have bits that are close, as when a time or the order of an export leads.
     * Empty if no grouping does that, or if a small table gives exact numbers.
     */
    static Optional<RoughGroups> of(List<Groups> groupings, int rows) {
        double combinations = groupings.stream().mapToDouble(Groups::count).reduce(1, (one, other) -> one * other);
        return groupings.stream()
                .filter(leading -> rows >= 2 * WINDOW && combinations > Groups.LARGEST_TABLE)
                .map(leading -> new RoughGroups(groupings, leading))
                .filter(rough -> rough.staysInCache(rows / 2))
                .findFirst();
    }

    private boolean staysInCache(int from) {
        IntSet lines = new IntOpenHashSet();
        int[] ids = new int[WINDOW];
        number(from, from + WINDOW, ids, 0);
        for (int id : ids) {
            lines.add(id / BITS_IN_CACHE_LINE);
        }
        return lines.size() * LEAST_ROWS_PER_LINE <= WINDOW;
    }

    Groups groups(Workers workers) {
        int[] ids = new int[leading.ids().length];
        workers.forEachChunk(ids.length, (from, to) -> number(from, to, ids, from));
        return new Groups(ids, leading.count() * range());
    }

    private int range() {
        return Math.max(1, Groups.largestBitmap(leading.ids().length) / leading.count());
    }

    private void number(int from, int to, int[] ids, int at) {
        int range = range();
        int[] leaders = leading.ids();
        long[] keys = new long[to - from];
        Groups.pack(groupings, from, to, keys);
        for (int row = 0; row < keys.length; row++) {
            long hash = Integer.toUnsignedLong(ByteRuns.hash(keys[row]));
            ids[at + row] = leaders[from + row] * range + (int) ((hash * range) >>> Integer.SIZE);
        }
    }
}
