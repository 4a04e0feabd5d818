package keywright.storage.columns;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;

/** The few rows for which a column keeps a code, in ascending order. It is unset in all others. Immutable. */
final class SparseRows {
    /** A column is kept sparse if at most one row in this many has a value. */
    static final int RARITY = 16;

    private final int size;
    private final int[] rows;
    /** The rows fall into buckets of 2 to this power, about one in each, so that finding one takes no search. */
    private final int bucketBits;

    private final int[] firstOfBucket;

    /** @param size the number of rows in the column, set or not */
    SparseRows(int size, int[] rows) {
        this.size = size;
        this.rows = rows;
        bucketBits = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(Math.max(1, size / Math.max(1, rows.length)));
        firstOfBucket = new int[(size >> bucketBits) + 2];
        for (int row : rows) {
            firstOfBucket[(row >> bucketBits) + 1]++;
        }
        for (int bucket = 1; bucket < firstOfBucket.length; bucket++) {
            firstOfBucket[bucket] += firstOfBucket[bucket - 1];
        }
    }

    int size() {
        return size;
    }

    int row(int place) {
        return rows[place];
    }

    /** The place of a row among those kept; if it is not kept, -1 less the place of the next that is. */
    int placeOf(int row) {
        int bucket = row >> bucketBits;
        return Arrays.binarySearch(rows, firstOfBucket[bucket], firstOfBucket[bucket + 1], row);
    }

    /** The place of the first kept row at or after a row. */
    int placeFrom(int row) {
        int place = placeOf(row);
        return place >= 0 ? place : -place - 1;
    }

    /**
     * These rows as they are numbered once some are removed from the column.
     *
     * @param places is given the old place of each that stays
     */
    SparseRows without(BitSet removed, IntArrayList places) {
        IntArrayList staying = new IntArrayList();
        int removedBefore = 0;
        int nextRemoved = removed.nextSetBit(0);
        for (int place = 0; place < rows.length; place++) {
            for (; nextRemoved >= 0 && nextRemoved < rows[place]; nextRemoved = removed.nextSetBit(nextRemoved + 1)) {
                removedBefore++;
            }
            if (nextRemoved != rows[place]) {
                places.add(place);
                staying.add(rows[place] - removedBefore);
            }
        }
        return new SparseRows(size - removed.cardinality(), staying.toIntArray());
    }
}
