package keywright.storage.columns;

import static keywright.storage.columns.ValueColumn.UNSET;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import keywright.concurrent.Workers;

/** Marks each repeated value of a dictionary with the distance back to an earlier occurrence. */
final class RepeatFinder {
    /** The mark of a value that no earlier one equals. */
    static final int FIRST = 0;

    private static final int RANGE = 1 << 13;

    private final Dictionary values;
    private final int[] marks;

    /** Values that are marked as unset are passed over. */
    RepeatFinder(Dictionary values, int[] marks) {
        this.values = values;
        this.marks = marks;
    }

    void mark() {
        AtomicBoolean ascending = new AtomicBoolean(true);
        Workers.COMMON.forEachRange(marks.length, RANGE, (from, to) -> {
            if (ascending.get() && !markWhileAscending(from, to)) {
                ascending.set(false);
            }
        });
        if (!ascending.get()) {
            int[] distances = EqualKeys.distances(marks.length, this::writeHashes, Workers.COMMON);
            Workers.COMMON.forEachRange(marks.length, RANGE, (from, to) -> confirm(distances, from, to));
            separateCollisions(distances);
        }
    }

    /**
     * Compares neighbours only, which suffices while values ascend, as times and serial numbers mostly do. Returns
     * whether all of them ascend.
     */
    private boolean markWhileAscending(int from, int to) {
        int previous = -1;
        for (int code = from; code < to; code++) {
            if (marks[code] == UNSET) {
                continue;
            }
            previous = previous < 0 ? setBefore(code) : previous;
            int order = previous < 0 ? 1 : compare(code, previous);
            if (order < 0) {
                return false;
            }
            marks[code] = order > 0 ? FIRST : code - previous;
            previous = code;
        }
        return true;
    }

    private int setBefore(int code) {
        int before = code - 1;
        while (before >= 0 && marks[before] == UNSET) {
            before--;
        }
        return before;
    }

    /** By length first, so that numbers in digits ascend too. */
    private int compare(int left, int right) {
        int length = values.length(left);
        return length != values.length(right)
                ? length - values.length(right)
                : ByteRuns.compare(
                        values.array(left), values.offset(left), values.array(right), values.offset(right), length);
    }

    /** An unset value gets a unique key, outside the range of the hashes. */
    private void writeHashes(int from, int to, long[] keys) {
        for (int code = from; code < to; code++) {
            keys[code - from] = marks[code] == UNSET
                    ? Long.MAX_VALUE - code
                    : ByteRuns.hash(values.array(code), values.offset(code), values.length(code));
        }
    }

    /** Marks the values that equal the first with their hash, and leaves a distance only to the others. */
    private void confirm(int[] distances, int from, int to) {
        for (int first = from; first < to; first += TextCodes.FETCHED_TOGETHER) {
            int[] repeats = repeats(distances, first, Math.min(to, first + TextCodes.FETCHED_TOGETHER));
            int[] earlier = new int[repeats.length];
            for (int at = 0; at < repeats.length; at++) {
                earlier[at] = repeats[at] - distances[repeats[at]];
            }
            values.prefetch(earlier);
            for (int code : repeats) {
                if (compare(code, code - distances[code]) == 0) {
                    marks[code] = distances[code];
                    distances[code] = FIRST;
                }
            }
        }
    }

    /** The codes that have a distance. They fall at random, so a branch on that would be mispredicted. */
    private static int[] repeats(int[] distances, int from, int to) {
        int[] codes = new int[to - from];
        int count = 0;
        for (int code = from; code < to; code++) {
            codes[count] = code;
            count += -distances[code] >>> (Integer.SIZE - 1);
        }
        return Arrays.copyOf(codes, count);
    }

    private void separateCollisions(int[] distances) {
        DistinctValues colliding = new DistinctValues();
        IntArrayList firsts = new IntArrayList();
        for (int code = 0; code < marks.length; code++) {
            if (distances[code] != FIRST) {
                int place = colliding.codeOf(values.get(code));
                if (place == firsts.size()) {
                    firsts.add(code);
                }
                marks[code] = code - firsts.getInt(place);
            }
        }
    }
}
