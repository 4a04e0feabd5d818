package keywright.analysis.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import keywright.storage.ByteSize;

/** Counts partitions by their size, and sums them up as {@link PartitionSizes}. */
public final class SizeCounts {
    /** Sizes below this are counted in an array. Few partitions can be larger, since all come from memory. */
    private static final int SMALL = 1 << 13;

    private static final double MEDIAN = 0.5;
    private static final double P99 = 0.99;
    private static final long LARGEST = 1L << 61;

    private final NavigableMap<Long, Double> partitionsOfSize = new TreeMap<>();
    private double partitions;

    /** Of partitions of these sizes, in which 0 stands for none. */
    static SizeCounts of(long[] sizes) {
        SizeCounts census = new SizeCounts();
        int[] small = new int[SMALL];
        for (long size : sizes) {
            if (size < SMALL) {
                small[(int) size]++;
            } else {
                census.add(size, 1);
            }
        }
        for (int size = 1; size < SMALL; size++) {
            census.add(size, small[size]);
        }
        return census;
    }

    public void add(long size, double count) {
        if (count > 0) {
            partitionsOfSize.merge(Math.max(1, Math.min(size, LARGEST)), count, Double::sum);
            partitions += count;
        }
    }

    void addAll(SizeCounts others) {
        others.partitionsOfSize.forEach(this::add);
    }

    /** Lets one of the largest partitions grow to a size, unless it is that large already. */
    public void growLargest(long size) {
        Map.Entry<Long, Double> largest = partitionsOfSize.lastEntry();
        if (largest != null && largest.getKey() < size) {
            double grown = Math.min(1, largest.getValue());
            partitionsOfSize.merge(largest.getKey(), -grown, Double::sum);
            partitions -= grown;
            add(size, grown);
        }
    }

    public long partitions() {
        return Math.round(partitions);
    }

    /** The smallest size that at least half of the partitions do not pass. */
    public ByteSize median() {
        return percentile(MEDIAN);
    }

    private ByteSize percentile(double share) {
        double seen = 0;
        for (Map.Entry<Long, Double> entry : partitionsOfSize.entrySet()) {
            seen += entry.getValue();
            if (seen >= share * partitions) {
                return new ByteSize(entry.getKey());
            }
        }
        return ByteSize.ZERO;
    }

    private ByteSize largest() {
        return partitionsOfSize.isEmpty() ? ByteSize.ZERO : new ByteSize(partitionsOfSize.lastKey());
    }

    public PartitionSizes summary(ByteSize total) {
        return new PartitionSizes(total, largest(), median(), percentile(P99), histogram());
    }

    private List<PartitionSizes.Bin> histogram() {
        List<PartitionSizes.Bin> bins = new ArrayList<>();
        if (partitionsOfSize.isEmpty()) {
            return bins;
        }
        int first = binOf(partitionsOfSize.firstKey());
        double[] counts = new double[binOf(partitionsOfSize.lastKey()) + 1];
        partitionsOfSize.forEach((size, count) -> counts[binOf(size)] += count);
        for (int bin = first; bin < counts.length; bin++) {
            bins.add(new PartitionSizes.Bin(
                    new ByteSize(1L << bin), new ByteSize(2L << bin), (long) Math.ceil(counts[bin])));
        }
        return bins;
    }

    private static int binOf(long size) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(size);
    }
}
