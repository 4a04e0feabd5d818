package keywright.analysis.partition;

import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import keywright.concurrent.Workers;

/** Counts the details of a few partitions in one pass over their records. */
final class TopPartitions implements PartitionDetails {
    /** Their places are kept in bytes. */
    static final int MOST = Byte.MAX_VALUE;
    /** The counts of a partition are those of its steps, and then its cells. */
    private static final int CELLS = WriteTimeline.STEPS;

    private static final int COUNTS = CELLS + 1;

    private final List<Integer> partitions;
    private final Queue<long[]> countsOfRanges = new ConcurrentLinkedQueue<>();

    /**
     * Partitions that the dataset lacks may be among the few, and count nothing.
     *
     * @param steps as {@link WriteTimeline#stepsOf} gives them
     */
    TopPartitions(KeyedRecords records, int[] few, byte[] steps, Workers workers) {
        partitions = Arrays.stream(few).boxed().toList();
        byte[] placePlusOne = new byte[records.partitions().count()];
        for (int place = 0; place < few.length; place++) {
            if (few[place] < placePlusOne.length) {
                placePlusOne[few[place]] = (byte) (place + 1);
            }
        }
        int size = records.data().size();
        workers.forEachChunk(size, (from, to) -> countsOfRanges.add(count(records, placePlusOne, steps, from, to)));
    }

    private long[] count(KeyedRecords records, byte[] placePlusOne, byte[] steps, int from, int to) {
        long[] counts = new long[partitions.size() * COUNTS];
        int[] ids = records.partitions().ids();
        for (int record = from; record < to; record++) {
            int place = placePlusOne[ids[record]] - 1;
            if (place >= 0) {
                counts[place * COUNTS + steps[record]]++;
                if (records.stands(record)) {
                    counts[place * COUNTS + CELLS] += records.cells(record);
                }
            }
        }
        return counts;
    }

    @Override
    public long cells(int partition) {
        return sum(partition, CELLS);
    }

    @Override
    public List<Long> writesOfSteps(int partition) {
        return IntStream.range(0, WriteTimeline.STEPS)
                .mapToObj(step -> sum(partition, step))
                .toList();
    }

    private long sum(int partition, int index) {
        int place = partitions.indexOf(partition);
        return countsOfRanges.stream()
                .mapToLong(counts -> counts[place * COUNTS + index])
                .sum();
    }
}
