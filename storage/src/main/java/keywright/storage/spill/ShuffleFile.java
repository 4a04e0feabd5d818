package keywright.storage.spill;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import keywright.storage.spill.SpillFile.Extent;

/** A temporary file to which each of some inputs writes a block for every bucket, and which is read by bucket. */
public final class ShuffleFile implements AutoCloseable {
    private final SpillFile file = new SpillFile();
    private final NavigableMap<Integer, Written> inputs = new ConcurrentSkipListMap<>();

    /** The blocks of one input, end to end. */
    private static final class Written {
        private final long start;
        private final int[] offsets;

        Written(long start, int[] offsets) {
            this.start = start;
            this.offsets = offsets;
        }
    }

    /**
     * Any thread may call it.
     *
     * @param buckets for each, the parts of its block
     */
    public void write(int input, List<? extends List<byte[]>> buckets) {
        int[] offsets = new int[buckets.size() + 1];
        for (int bucket = 0; bucket < buckets.size(); bucket++) {
            offsets[bucket + 1] = offsets[bucket]
                    + buckets.get(bucket).stream().mapToInt(part -> part.length).sum();
        }
        ByteBuffer all = ByteBuffer.allocate(offsets[buckets.size()]);
        buckets.forEach(parts -> parts.forEach(all::put));
        inputs.put(input, new Written(file.append(all.array()).start(), offsets));
    }

    /** Gives a bucket's blocks that are not empty, in the order of the inputs' numbers. */
    public void read(int bucket, Consumer<ByteBuffer> blocks) {
        for (Written input : inputs.values()) {
            int length = input.offsets[bucket + 1] - input.offsets[bucket];
            if (length > 0) {
                blocks.accept(file.read(new Extent(input.start + input.offsets[bucket], length)));
            }
        }
    }

    @Override
    public void close() {
        file.close();
    }
}
