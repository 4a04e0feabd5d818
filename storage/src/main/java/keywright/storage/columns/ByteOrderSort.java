package keywright.storage.columns;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;

/** Sorts a dictionary's values as unsigned bytes, by a radix sort on seven bytes at a time. */
final class ByteOrderSort {
    private static final int STEP = 7;

    private final Dictionary values;
    private final int[] order;
    private final long[] keys;
    /** The places in {@link #order} whose value equals the one before. */
    private final BitSet repeats = new BitSet();
    /** The runs still to sort, three numbers each: from, to, and the bytes known to be equal. */
    private final IntArrayList pending = new IntArrayList();

    ByteOrderSort(Dictionary values) {
        this.values = values;
        order = new int[values.size()];
        keys = new long[values.size()];
        Arrays.setAll(order, code -> code);
    }

    int[] ranks() {
        sortRun(0, order.length, 0);
        while (!pending.isEmpty()) {
            int depth = pending.popInt();
            int to = pending.popInt();
            sortRun(pending.popInt(), to, depth);
        }
        int[] ranks = new int[order.length];
        int rank = -1;
        for (int place = 0; place < order.length; place++) {
            rank += repeats.get(place) ? 0 : 1;
            ranks[order[place]] = rank;
        }
        return ranks;
    }

    private void sortRun(int from, int to, int depth) {
        for (int place = from; place < to; place++) {
            keys[place] = key(order[place], depth);
        }
        RadixSort.sort(keys, order, from, to);
        int start = from;
        for (int place = from + 1; place <= to; place++) {
            if (place == to || keys[place] != keys[start]) {
                if (place - start > 1) {
                    settleTie(start, place, depth);
                }
                start = place;
            }
        }
    }

    private void settleTie(int from, int to, int depth) {
        if ((keys[from] & 0xFF) > STEP) {
            pending.add(from);
            pending.add(to);
            pending.add(depth + STEP);
        } else {
            repeats.set(from + 1, to);
        }
    }

    /** Seven bytes, padded with zeros, and then the number of bytes left, up to eight: a prefix sorts first. */
    private long key(int code, int depth) {
        byte[] array = values.array(code);
        int start = values.offset(code) + depth;
        int left = values.length(code) - depth;
        long key = 0;
        for (int at = 0; at < STEP; at++) {
            key = key << 8 | (at < left ? array[start + at] & 0xFF : 0);
        }
        return key << 8 | Math.min(left, STEP + 1);
    }
}
