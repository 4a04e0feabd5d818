package keywright.storage.columns;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Finds the values of a dictionary that an earlier one equals, and marks each with how far back the first of them lies.
 * Where most values differ, this is several times quicker than one hash table, since it works within the cache.
 */
final class RepeatFinder {
    /** The mark of a value that no earlier one equals. Values with any other mark are passed over. */
    static final int FIRST = 0;

    /** A bucket holds about 2 to this power of values. */
    private static final int BUCKET_BITS = 14;

    private final Dictionary values;
    private final int[] marks;

    RepeatFinder(Dictionary values, int[] marks) {
        this.values = values;
        this.marks = marks;
    }

    void mark() {
        if (!markWhileAscending()) {
            markEqualHashes();
            Cancellation.check();
            confirm();
        }
    }

    /** Times and serial numbers mostly come in order, and then only neighbours can be equal. Says whether all did. */
    private boolean markWhileAscending() {
        int greatest = -1;
        for (int code = 0; code < marks.length; code++) {
            if (marks[code] != FIRST) {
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
                : Words.compare(
                        values.array(left), values.offset(left), values.array(right), values.offset(right), length);
    }

    /** Deals the values into buckets by the top bits of their hashes, in order, each as its hash above its code. */
    private void markEqualHashes() {
        int[] hashes = new int[marks.length];
        Arrays.parallelSetAll(hashes, code -> Words.hash(values.array(code), values.offset(code), values.length(code)));
        Cancellation.check();
        int shift = Math.min(Integer.SIZE - 1, Integer.numberOfLeadingZeros(marks.length) + BUCKET_BITS);
        int[] next = new int[(-1 >>> shift) + 2];
        for (int hash : hashes) {
            next[(hash >>> shift) + 1]++;
        }
        Arrays.parallelPrefix(next, Integer::sum);
        int[] starts = next.clone();
        long[] dealt = deal(hashes, shift, next);
        IntStream.range(0, next.length - 1)
                .parallel()
                .forEach(bucket -> markBucket(dealt, starts[bucket], next[bucket]));
    }

    private long[] deal(int[] hashes, int shift, int[] next) {
        long[] dealt = new long[hashes.length];
        for (int code = 0; code < hashes.length; code++) {
            if (marks[code] == FIRST) {
                dealt[next[hashes[code] >>> shift]++] = (long) hashes[code] << Integer.SIZE | (code + 1);
            }
        }
        return dealt;
    }

    private void markBucket(long[] dealt, int from, int to) {
        long[] slots = new long[4 * Integer.highestOneBit(to - from)];
        for (int at = from; at < to; at++) {
            long hash = dealt[at] >>> Integer.SIZE;
            int index = (int) hash & (slots.length - 1);
            while (slots[index] != 0 && slots[index] >>> Integer.SIZE != hash) {
                index = (index + 1) & (slots.length - 1);
            }
            if (slots[index] == 0) {
                slots[index] = dealt[at];
            } else {
                marks[(int) dealt[at] - 1] = (int) (dealt[at] - slots[index]);
            }
        }
    }

    /** The few values that only share a hash with their first are told apart by their bytes. */
    private void confirm() {
        DistinctValues others = new DistinctValues();
        IntArrayList firstOfOther = new IntArrayList();
        for (int code = 0; code < marks.length; code++) {
            if (marks[code] > 0 && compare(code, code - marks[code]) != 0) {
                int other = others.codeOf(values.get(code));
                if (other == firstOfOther.size()) {
                    firstOfOther.add(code);
                }
                marks[code] = code - firstOfOther.getInt(other);
            }
        }
    }
}
