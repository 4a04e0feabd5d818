package keywright.analysis.partition;

import keywright.analysis.ring.Ring;

/** The sums over some partitions, which need not be in memory together. For one thread at a time. */
final class PartitionTotals {
    private final SizeCounts sizes = new SizeCounts();
    private final NodeLoads loads;
    private long writes;
    private long rows;

    PartitionTotals(Ring ring) {
        loads = new NodeLoads(PartitionTally.empty(), ring);
    }

    void add(PartitionTally partitions) {
        sizes.addAll(SizeCounts.of(partitions.bytes));
        loads.add(partitions);
        writes += partitions.allWrites();
        rows += partitions.allRows();
    }

    SizeCounts sizes() {
        return sizes;
    }

    NodeLoads loads() {
        return loads;
    }

    long writes() {
        return writes;
    }

    long rows() {
        return rows;
    }
}
