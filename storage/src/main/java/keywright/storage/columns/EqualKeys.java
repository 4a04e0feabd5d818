package keywright.storage.columns;

import static keywright.concurrent.Workers.CHUNK;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import keywright.concurrent.Workers;

/**
 * Finds the items whose key equals that of an earlier item. One large hash table would miss the cache at every item, so
 * each chunk of items is partitioned into buckets, and each bucket is then searched. Both steps fit the cache and run
 * in parallel.
 */
final class EqualKeys {
    /** A bucket holds up to about 2 to this power of items. */
    private static final int BUCKET_BITS = 13;

    /** So many buckets are searched in turn with one hash table, which stays in the cache unless one key is very common. */
    private static final int BUCKETS_PER_TABLE = 16;

    /** A bucket's hash table has at most so many slots for each item, and more than half as many. */
    private static final int SLOTS_PER_ITEM = 4;

    /** Writes the keys of a range of items to the start of an array. */
    interface Keys {
        void write(int from, int to, long[] keys);
    }

    private final int buckets;

    /** The scattered keys: those of each chunk in the order of their buckets, and within a bucket in the order of their items. */
    private final long[] dealt;

    /** Where in its chunk the item of each dealt key stands. */
    private final char[] origins;

    /** For each chunk, where each of its buckets starts among the dealt keys. */
    private final int[][] starts;

    private final int[] distances;

    private EqualKeys(int size) {
        buckets = Math.max(1, Integer.highestOneBit(size) >> (BUCKET_BITS - 1));
        dealt = new long[size];
        origins = new char[size];
        starts = new int[Workers.rangesIn(size, CHUNK)][];
        distances = new int[size];
    }

    /** For each item, how far back the first with its key lies: 0 if it is the first. */
    static int[] distances(int size, Keys keys, Workers workers) {
        EqualKeys search = new EqualKeys(size);
        workers.forEachChunk(size, (from, to) -> search.deal(from, to, keys));
        workers.forEachRange(search.buckets, BUCKETS_PER_TABLE, search::search);
        workers.forEachChunk(size, search::putBack);
        return search.distances;
    }

    private void deal(int from, int to, Keys source) {
        long[] keys = new long[to - from];
        source.write(from, to, keys);
        int[] ends = new int[buckets + 1];
        for (int at = 0; at < keys.length; at++) {
            keys[at] = HashCommon.murmurHash3(keys[at]); // Keys that differ still do after this scattering.
            ends[bucketOf(keys[at])]++;
        }
        ends[0] += from;
        for (int bucket = 1; bucket <= buckets; bucket++) {
            ends[bucket] += ends[bucket - 1];
        }
        for (int at = keys.length - 1; at >= 0; at--) {
            int place = --ends[bucketOf(keys[at])];
            dealt[place] = keys[at];
            origins[place] = (char) at;
        }
        starts[from / CHUNK] = ends;
    }

    private int bucketOf(long scattered) {
        return (int) (scattered >>> Integer.SIZE) & (buckets - 1);
    }

    private void search(int fromBucket, int toBucket) {
        int[] slots = {};
        for (int bucket = fromBucket; bucket < toBucket; bucket++) {
            int length = Integer.highestOneBit(Math.max(1, itemsIn(bucket))) * SLOTS_PER_ITEM;
            slots = IntArrays.ensureCapacity(slots, length, 0);
            Arrays.fill(slots, 0, length, 0);
            for (int[] ofChunk : starts) {
                search(ofChunk[bucket], ofChunk[bucket + 1], slots, length - 1);
            }
        }
    }

    private int itemsIn(int bucket) {
        int items = 0;
        for (int[] ofChunk : starts) {
            items += ofChunk[bucket + 1] - ofChunk[bucket];
        }
        return items;
    }

    /**
     * Finds the distances of some of a chunk's dealt keys, which are of one bucket.
     *
     * @param slots open addressing; each holds 0, or one more than the place among all dealt keys of the first of a kind
     */
    private void search(int from, int to, int[] slots, int mask) {
        for (int place = from; place < to; place++) {
            int slot = (int) dealt[place] & mask;
            while (slots[slot] != 0 && dealt[slots[slot] - 1] != dealt[place]) {
                slot = (slot + 1) & mask;
            }
            if (slots[slot] == 0) {
                slots[slot] = place + 1;
            } else {
                distances[place] = itemAt(place) - itemAt(slots[slot] - 1);
            }
        }
    }

    private int itemAt(int place) {
        return (place & -CHUNK) + origins[place];
    }

    private void putBack(int from, int to) {
        int[] ofDealt = Arrays.copyOfRange(distances, from, to);
        for (int place = 0; place < ofDealt.length; place++) {
            distances[from + origins[from + place]] = ofDealt[place];
        }
    }
}
