package keywright.storage.columns;

import static keywright.storage.columns.ValueColumn.UNSET;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import keywright.concurrent.Workers;

/** Marks each repeated value of a dictionary with the distance back to its first occurrence. */
final class RepeatFinder {
    /** The mark of a value that no earlier one equals. */
    static final int FIRST = 0;

    private final Dictionary values;
    private final int[] marks;

    /** Values that are marked as unset are passed over. */
    RepeatFinder(Dictionary values, int[] marks) {
        this.values = values;
        this.marks = marks;
    }

    /** Says whether every value is the first of its kind. */
    boolean mark() {
        if (!markWhileAscending()) {
            confirm(EqualKeys.distances(marks.length, this::writeHashes, Workers.COMMON));
        }
        int any = FIRST;
        for (int mark : marks) {
            any |= mark;
        }
        return any == FIRST;
    }

    /**
     * Compares neighbours only, which suffices while values ascend, as times and serial numbers mostly do. Returns
     * whether all of them ascend.
     */
    private boolean markWhileAscending() {
        int greatest = -1;
        for (int code = 0; code < marks.length; code++) {
            if (marks[code] == UNSET) {
                continue;
            }
            int order = greatest < 0 ? 1 : compare(code, greatest);
            if (order < 0) {
                return false;
            }
            greatest = order > 0 ? code : greatest;
            marks[code] = code - greatest;
        }
        return true;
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

    /** Compares the bytes of values with equal hashes, to separate hash collisions. */
    private void confirm(int[] distances) {
        DistinctValues others = new DistinctValues();
        IntArrayList firstOfOther = new IntArrayList();
        for (int code = 0; code < marks.length; code++) {
            if (distances[code] == FIRST) {
                continue;
            }
            int first = code - distances[code];
            if (compare(code, first) != 0) {
                int other = others.codeOf(values.get(code));
                if (other == firstOfOther.size()) {
                    firstOfOther.add(code);
                }
                first = firstOfOther.getInt(other);
            }
            marks[code] = code - first;
        }
    }
}
