package keywright.analysis.cost;

import java.util.List;
import keywright.analysis.partition.Basis;
import keywright.analysis.ring.Cluster;
import keywright.engine.execute.ReadCost;
import keywright.engine.plan.ReadPlan;
import keywright.storage.ByteSize;

/** Turns the rows that a read chooses into the {@link ReadWork} that it does, under its limits and over its walk. */
record ReadWorkModel(ReadPlan read, ReadSettings settings, double bytesPerRow, Cluster cluster, BucketWalks walks) {
    static final int UNKNOWN_LIMIT = 100;

    MatchingRows withPartitionLimit(MatchingRows matches) {
        double each = read.distinct() ? 1 : read.perPartitionLimit().constant().orElse(Integer.MAX_VALUE);
        return new MatchingRows(
                matches.found(),
                matches.hitRate(),
                matches.partitions(),
                Math.min(matches.returnable(), each * matches.partitions()),
                matches.nullsPerRow());
    }

    private double limit() {
        return read.limit().isPresent() ? read.limit().constant().orElse(UNKNOWN_LIMIT) : Double.POSITIVE_INFINITY;
    }

    /** Matching rows are taken to lie evenly among those found. Each partition that IN names is asked for a whole page. */
    double rowsRead(MatchingRows matches) {
        if (matches.hitRate() == 0 || read.aggregates()) {
            return matches.found();
        }
        double wanted = limit() * (read.partitions().isNamed() ? Math.max(1, matches.partitions()) : 1);
        return Math.min(matches.found(), Math.min(wanted, matches.returnable()) / matches.hitRate());
    }

    ReadWork typical(MatchingRows matches, List<TombstoneEstimate> tombstoneEstimates) {
        return work(
                matches, tombstoneEstimates, walks.typical(), walks.typical().partitions());
    }

    /** The busiest key's reader meets the most rows, and a quiet key's the most partitions. */
    ReadWork worst(MatchingRows matches, List<TombstoneEstimate> tombstoneEstimates) {
        return work(matches, tombstoneEstimates, walks.busiest(), walks.quiet().partitions());
    }

    private ReadWork work(
            MatchingRows matches, List<TombstoneEstimate> tombstoneEstimates, BucketWalk walk, long walked) {
        double inOne = rowsRead(matches);
        double rows = inOne * walk.shards() * Math.max(1, walk.buckets() - walk.empty());
        double groups = read.grouping() == null ? 1 : matches.partitions();
        double returnable = read.aggregates() ? groups : matches.returnable() * rows / Math.max(1, inOne);
        double covered = read.aggregates() || matches.returnable() <= limit() ? 1 : limit() / matches.returnable();
        long partitions = read.partitions().isNamed()
                ? read.partitions().count().orElse(settings.listValues()) * walked
                : (long) Math.ceil(matches.partitions() * covered);
        double asked =
                read.partitions().isNamed() ? (double) partitions : Math.ceil(covered * nodes() * cluster.vnodes());
        return new ReadWork(
                partitions,
                (int) Math.min(nodes(), asked),
                Math.round(rows),
                Math.round(Math.min(limit(), returnable)),
                matches.hitRate(),
                Math.round(tombstoneEstimates.stream()
                        .mapToDouble(TombstoneEstimate::total)
                        .sum()),
                bytesOf(rows));
    }

    /** The work that a dry run counted. */
    ReadEstimate.Cases tried(ReadCost cost, Basis basis) {
        boolean filtered = !read.filtering().filters().isEmpty() && !read.aggregates() && cost.rowsScanned() > 0;
        ReadWork work = new ReadWork(
                cost.partitions(),
                (int) Math.min(nodes(), read.partitions().count().orElse(nodes())),
                cost.rowsScanned(),
                cost.returned(),
                filtered ? Math.min(1, (double) cost.returned() / cost.rowsScanned()) : 1,
                cost.tombstones(),
                bytesOf((double) cost.rowsScanned()));
        return new ReadEstimate.Cases(work, work, List.of(TombstoneEstimate.of(cost)), basis);
    }

    private ByteSize bytesOf(double rows) {
        return new ByteSize(Math.round(rows * bytesPerRow));
    }

    private int nodes() {
        return cluster.datacenters().get(0).nodes();
    }
}
