package keywright.storage.columns;

import static keywright.concurrent.Workers.CHUNK;

import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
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

    /** So many buckets are searched in turn with one hash table, which thus stays in the cache. */
    private static final int BUCKETS_PER_TABLE = 16;

    /** Writes the keys of a range of items to the start of an array. */
    interface Keys {
        void write(int from, int to, long[] keys);
    }

    private final int size;
    private final int buckets;

    /** For each chunk, its keys in the order of their buckets, and within a bucket in the order of their items. */
    private final long[][] dealt;

    /** For each chunk, where in it the item of each dealt key stands. */
    private final char[][] origins;

    /** For each chunk, where each bucket starts among its dealt keys. */
    private final int[][] starts;

    private final int[] distances;

    private EqualKeys(int size) {
        this.size = size;
        buckets = Math.max(1, Integer.highestOneBit(size) >> (BUCKET_BITS - 1));
        int chunks = Workers.rangesIn(size, CHUNK);
        dealt = new long[chunks][];
        origins = new char[chunks][];
        starts = new int[chunks][];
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
        for (long key : keys) {
            ends[bucketOf(key)]++;
        }
        for (int bucket = 1; bucket <= buckets; bucket++) {
            ends[bucket] += ends[bucket - 1];
        }
        long[] sorted = new long[keys.length];
        char[] origin = new char[keys.length];
        for (int at = keys.length - 1; at >= 0; at--) {
            int place = --ends[bucketOf(keys[at])];
            sorted[place] = keys[at];
            origin[place] = (char) at;
        }
        dealt[from / CHUNK] = sorted;
        origins[from / CHUNK] = origin;
        starts[from / CHUNK] = ends;
    }

    private int bucketOf(long key) {
        return (int) (HashCommon.murmurHash3(key) >>> Integer.SIZE) & (buckets - 1);
    }

    private void search(int fromBucket, int toBucket) {
        Long2IntOpenHashMap firsts = new Long2IntOpenHashMap(size / buckets, Hash.VERY_FAST_LOAD_FACTOR);
        firsts.defaultReturnValue(-1);
        for (int bucket = fromBucket; bucket < toBucket; bucket++) {
            search(bucket, firsts);
            firsts.clear();
        }
    }

    /** Replaces each key of a bucket by the distance back to the first item with that key. */
    private void search(int bucket, Long2IntOpenHashMap firsts) {
        for (int chunk = 0; chunk < dealt.length; chunk++) {
            long[] keys = dealt[chunk];
            char[] origin = origins[chunk];
            int base = chunk * CHUNK;
            for (int place = starts[chunk][bucket]; place < starts[chunk][bucket + 1]; place++) {
                int item = base + origin[place];
                int first = firsts.putIfAbsent(keys[place], item);
                distances[base + place] = first < 0 ? 0 : item - first;
            }
        }
    }

    private void putBack(int from, int to) {
        int[] ofDealt = Arrays.copyOfRange(distances, from, to);
        char[] origin = origins[from / CHUNK];
        for (int place = 0; place < ofDealt.length; place++) {
            distances[from + origin[place]] = ofDealt[place];
        }
    }
}
