package keywright.data.dataset;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import keywright.concurrent.Workers;
import keywright.language.types.Token;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Dictionary;
import keywright.storage.columns.Groups;
import keywright.storage.spill.ShuffleFile;

/**
 * Counts the records that agree in some columns. In a spilled file, groups are told apart by a hash of 64 bits, and are
 * summed in buckets of it, so that there may be as many as there are records.
 */
public final class GroupCounter {
    /** A group's hash, its records, and the marked ones among them. */
    private static final int ENTRY_BYTES = Long.BYTES + 2 * Integer.BYTES;

    /** Takes the counts of some groups, each of which it is given once. It is called by one thread at a time. */
    public interface Counts {
        void add(int[] records, int[] marked);
    }

    /** The records of one chunk. An unset value agrees with another. */
    record Grouping(List<CodedColumn> columns, int size, IntPredicate isMarked) {
        Groups groups() {
            return Groups.combine(columns.stream().map(Groups::withUnset).toList(), size, Workers.ALONE);
        }

        int[] marked(Groups groups) {
            int[] marked = new int[groups.count()];
            IntStream.range(0, size).filter(isMarked).forEach(row -> marked[groups.ids()[row]]++);
            return marked;
        }
    }

    private GroupCounter() {}

    static void count(Records records, Function<Records, Grouping> grouping, Counts counts) {
        records.spilled()
                .ifPresentOrElse(text -> count(text, chunk -> grouping.apply(records.chunk(chunk)), counts), () -> {
                    Grouping all = grouping.apply(records);
                    Groups groups = all.groups();
                    counts.add(groups.sizes(), all.marked(groups));
                });
    }

    static void count(SpilledText text, IntFunction<Grouping> chunks, Counts counts) {
        int buckets = text.chunkCount();
        Object turn = new Object();
        try (ShuffleFile file = new ShuffleFile()) {
            text.pass(text.chunkCount(), 0, 0.8, chunk -> file.write(chunk, entries(chunks.apply(chunk), buckets)));
            text.pass(buckets, 0.8, 1, bucket -> {
                Long2LongMap sums = new Long2LongOpenHashMap();
                file.read(bucket, block -> {
                    while (block.hasRemaining()) {
                        // The two counts are added as the halves of one number.
                        sums.mergeLong(block.getLong(), block.getLong(), Long::sum);
                    }
                });
                long[] pairs = sums.values().toLongArray();
                synchronized (turn) {
                    counts.add(
                            Arrays.stream(pairs)
                                    .mapToInt(pair -> (int) (pair >> Integer.SIZE))
                                    .toArray(),
                            Arrays.stream(pairs).mapToInt(pair -> (int) pair).toArray());
                }
            });
        }
    }

    private static List<List<byte[]>> entries(Grouping chunk, int buckets) {
        Groups groups = chunk.groups();
        int[] records = groups.sizes();
        int[] marked = chunk.marked(groups);
        int[] examples = groups.firstRows();
        int[] used =
                IntStream.range(0, records.length).filter(id -> records[id] > 0).toArray();
        long[] hashes = Arrays.stream(used)
                .mapToLong(id -> hash(chunk.columns(), examples[id]))
                .toArray();
        int[] sizes = new int[buckets];
        Arrays.stream(hashes).forEach(hash -> sizes[Math.floorMod(hash, buckets)]++);
        List<byte[]> blocks = Arrays.stream(sizes)
                .mapToObj(size -> new byte[size * ENTRY_BYTES])
                .toList();
        List<ByteBuffer> writers = blocks.stream().map(ByteBuffer::wrap).toList();
        for (int place = 0; place < used.length; place++) {
            writers.get(Math.floorMod(hashes[place], buckets))
                    .putLong(hashes[place])
                    .putInt(records[used[place]])
                    .putInt(marked[used[place]]);
        }
        return blocks.stream().map(List::of).toList();
    }

    private static long hash(List<CodedColumn> columns, int row) {
        long hash = 0;
        for (CodedColumn column : columns) {
            Dictionary values = column.dictionary();
            int code = column.code(row);
            hash = HashCommon.murmurHash3(hash + 1);
            if (code != CodedColumn.UNSET) {
                hash += Token.of(values.array(code), values.offset(code), values.offset(code) + values.length(code));
            }
        }
        return hash;
    }
}
