package keywright.storage.columns;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import keywright.concurrent.Workers;

/** A number for each row, the same for two rows exactly when they agree in some columns. Some numbers may be unused. */
public final class Groups {
    /** Combinations of numbers are looked up in a table if it has no more entries than this, or than twice the rows. */
    static final int LARGEST_TABLE = 1 << 21;

    /** Where that table would be too large, each combination gets one bit, if that is at most so many bits for each row. */
    private static final long MOST_BITS_PER_ROW = 16;

    /** The keys of so many rows fit the nearest cache. */
    private static final int PACKED_TOGETHER = 1 << 12;

    private final int[] ids;
    private final int count;

    Groups(int[] ids, int count) {
        this.ids = ids;
        this.count = count;
    }

    /** Groups rows by one column, in which no row is unset. */
    public static Groups of(CodedColumn column) {
        return new Groups(column.codes(), column.dictionary().size());
    }

    /** Groups rows by any column. Those that are unset are one group. */
    public static Groups withUnset(CodedColumn column) {
        int unset = column.dictionary().size();
        return column.unsetCount() == 0
                ? of(column)
                : new Groups(
                        Arrays.stream(column.codes())
                                .map(code -> code < 0 ? unset : code)
                                .toArray(),
                        unset + 1);
    }

    /** Groups rows by several groupings at once. With none, all rows are one group. */
    public static Groups combine(List<Groups> groupings, int rows, Workers workers) {
        if (groupings.isEmpty() || rows == 0) {
            return new Groups(new int[rows], 1);
        }
        Deque<Groups> parts = new ArrayDeque<>(groupings.stream()
                .sorted(Comparator.comparingInt(Groups::count))
                .toList());
        while (parts.size() > 1) {
            List<Groups> digits = new ArrayList<>();
            long combinations = 1;
            while (!parts.isEmpty() && combinations <= Long.MAX_VALUE / parts.getFirst().count) {
                combinations *= parts.getFirst().count;
                digits.add(parts.removeFirst());
            }
            parts.addFirst(combine(digits, combinations, rows, workers));
        }
        return parts.getFirst();
    }

    private static Groups combine(List<Groups> digits, long combinations, int rows, Workers workers) {
        if (combinations <= Math.min(LARGEST_TABLE, 2L * rows)) {
            return byTable(digits, (int) combinations, rows, workers);
        }
        return combinations > LARGEST_TABLE && combinations <= largestBitmap(rows)
                ? byRank(digits, (int) combinations, rows, workers)
                : byFirstOccurrence(digits, rows, workers);
    }

    /** The most bits that a bitmap over the keys of so many rows may have. */
    static int largestBitmap(int rows) {
        return (int) Math.min(Integer.MAX_VALUE, MOST_BITS_PER_ROW * rows);
    }

    /** Packs each row's group numbers into one number, as digits of mixed radix. */
    static void pack(List<Groups> digits, int from, int to, long[] keys) {
        Arrays.fill(keys, 0);
        for (Groups digit : digits) {
            digit.appendTo(keys, from, to);
        }
    }

    private void appendTo(long[] keys, int from, int to) {
        int[] digits = ids;
        long radix = count;
        for (int row = from; row < to; row++) {
            keys[row - from] = keys[row - from] * radix + digits[row];
        }
    }

    /** The same for all rows, where the numbers are small enough for an {@code int}. */
    private static int[] packed(List<Groups> digits, int rows, Workers workers) {
        int[] packed = new int[rows];
        workers.forEachRange(rows, PACKED_TOGETHER, (from, to) -> {
            long[] keys = new long[to - from];
            pack(digits, from, to, keys);
            for (int row = from; row < to; row++) {
                packed[row] = (int) keys[row - from];
            }
        });
        return packed;
    }

    private static Groups byTable(List<Groups> digits, int combinations, int rows, Workers workers) {
        int[] idPlusOne = new int[combinations];
        int[] ids = packed(digits, rows, workers);
        int used = 0;
        for (int row = 0; row < rows; row++) {
            int key = ids[row];
            if (idPlusOne[key] == 0) {
                idPlusOne[key] = ++used;
            }
            ids[row] = idPlusOne[key] - 1;
        }
        return new Groups(ids, used);
    }

    /**
     * Numbers the groups in the order of their keys, unless they turn out to be many. Work on many groups is much quicker
     * if their numbers follow the order of the rows.
     */
    private static Groups byRank(List<Groups> digits, int combinations, int rows, Workers workers) {
        int[] ids = packed(digits, rows, workers);
        KeyRanks ranks = new KeyRanks(ids, combinations);
        if (ranks.count() > rows / 2) {
            return byFirstOccurrence(digits, rows, workers);
        }
        workers.forEachChunk(rows, (from, to) -> {
            for (int row = from; row < to; row++) {
                ids[row] = ranks.of(ids[row]);
            }
        });
        return new Groups(ids, ranks.count());
    }

    /**
     * Numbers the groups in the order of their first rows. Each row's distance back to the first row with its key is
     * replaced by the number of groups that begin before that one.
     */
    private static Groups byFirstOccurrence(List<Groups> digits, int rows, Workers workers) {
        int[] ids = EqualKeys.distances(rows, (from, to, keys) -> pack(digits, from, to, keys), workers);
        int[] groupsBefore = new int[rows];
        int used = 0;
        for (int row = 0; row < rows; row++) {
            groupsBefore[row] = used;
            // 1 if the distance is 0, without a branch, which would often be mispredicted.
            used += (ids[row] - 1) >>> 31;
        }
        workers.forEachChunk(rows, (from, to) -> {
            for (int row = from; row < to; row++) {
                ids[row] = groupsBefore[row - ids[row]];
            }
        });
        return new Groups(ids, used);
    }

    /** These groups with some joined, given a new number for each old one. */
    public Groups renumbered(int[] newIds) {
        return new Groups(
                Arrays.stream(ids).map(id -> newIds[id]).toArray(),
                Arrays.stream(newIds).max().orElse(-1) + 1);
    }

    /** The numbers of just some rows, which become the rows 0, 1 and so on. */
    public Groups at(int[] rows) {
        return new Groups(CodeArray.pick(ids, rows), count);
    }

    /** The number of each row. Not a copy: the caller must only read it. */
    public int[] ids() {
        return ids;
    }

    /** One more than the highest number that a row may have. */
    public int count() {
        return count;
    }

    /** How many rows have each number. */
    public int[] sizes() {
        int[] sizes = new int[count];
        for (int id : ids) {
            sizes[id]++;
        }
        return sizes;
    }

    /** How many of some rows have each number. */
    public int[] sizes(BitSet rows) {
        int[] sizes = new int[count];
        forEach(rows, row -> sizes[ids[row]]++);
        return sizes;
    }

    /** Quicker than {@link BitSet#nextSetBit}, which starts anew each time. */
    private static void forEach(BitSet rows, IntConsumer action) {
        long[] words = rows.toLongArray();
        for (int word = 0; word < words.length; word++) {
            for (long left = words[word]; left != 0; left &= left - 1) {
                action.accept(word * Long.SIZE + Long.numberOfTrailingZeros(left));
            }
        }
    }

    /** The first row that has each number; 0 for a number that is unused. */
    public int[] firstRows() {
        int[] first = new int[count];
        for (int row = ids.length - 1; row >= 0; row--) {
            first[ids[row]] = row;
        }
        return first;
    }

    /** The numbers that several rows have. */
    BitSet repeated() {
        long[] seen = new long[count / Long.SIZE + 1];
        long[] again = new long[seen.length];
        for (int id : ids) {
            again[id / Long.SIZE] |= seen[id / Long.SIZE] & 1L << id;
            seen[id / Long.SIZE] |= 1L << id;
        }
        return BitSet.valueOf(again);
    }

    /** The sum, for each number, of an amount for each row. */
    public long[] sums(int[] amountOfRow) {
        long[] sums = new long[count];
        for (int row = 0; row < ids.length; row++) {
            sums[ids[row]] += amountOfRow[row];
        }
        return sums;
    }

    /** The same over only some rows. */
    public long[] sums(int[] amountOfRow, BitSet rows) {
        long[] sums = new long[count];
        forEach(rows, row -> sums[ids[row]] += amountOfRow[row]);
        return sums;
    }

    /**
     * All rows by their numbers, and within a group in their own order.
     *
     * @param starts is filled with where each group starts, and at {@link #count} with where the last ends
     */
    public int[] gather(int[] starts) {
        for (int id : ids) {
            starts[id]++;
        }
        for (int id = 1; id <= count; id++) {
            starts[id] += starts[id - 1];
        }
        int[] rows = new int[ids.length];
        for (int row = rows.length - 1; row >= 0; row--) {
            rows[--starts[ids[row]]] = row;
        }
        return rows;
    }
}
