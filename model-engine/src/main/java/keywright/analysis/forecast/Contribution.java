package keywright.analysis.forecast;

import keywright.analysis.partition.Arrivals;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.GroupSizes;
import keywright.analysis.partition.KeyedEntity;
import keywright.analysis.sstable.RowSize;

/**
 * The rows that one {@link Write} adds to a table, and the tombstones that they leave.
 *
 * @param deletedShare the table's {@link WriteList#deletedShare}
 * @param liveShare the table's {@link WriteList#liveShare}
 */
record Contribution(KeyedEntity entity, Arrivals arrivals, double deletedShare, double liveShare, double grace) {
    /** A deleted row's flags, sizes and deletion, with a clustering of middling length. */
    private static final int ROW_TOMBSTONE_BYTES = 28;
    /** The bytes of a row in production may be this far off. */
    private static final double ROW_SIZE_DOUBT = 0.04;

    /**
     * Its part of the table at one time.
     *
     * @param rowBytes what each row within its lifetime leaves, dead or alive, in a partition of usual rows
     */
    record Census(
            GroupSizes groups,
            RowSize size,
            double liveShare,
            double rowBytes,
            Estimate largestBytes,
            double totalBytes) {
        Estimate largestRows() {
            return groups.largest().times(liveShare);
        }
    }

    Contribution of(KeyedEntity other) {
        return new Contribution(other, arrivals, deletedShare, liveShare, grace);
    }

    /** @param horizon a horizon that is shorter than the grace still counts the tombstones of a whole grace */
    Census at(double time, double horizon) {
        GroupSizes groups = entity.sizes(arrivals, time);
        double span = Math.max(1, arrivals.span(time));
        double bucket = entity.shape()
                .bucketWidth()
                .map(width -> (double) Math.max(1, width.toSeconds()))
                .orElse(Double.POSITIVE_INFINITY);
        double piling = Math.min(grace, time * Math.max(1, grace / horizon));
        double dead = arrivals.population().perSecond() == 0 ? 0 : deletedShare * ROW_TOMBSTONE_BYTES;
        double deadInPartition = dead * Math.min(piling, bucket) / Math.min(span, bucket);
        RowSize size = entity.rowSize(span);
        double inLargest = liveShare * size.inLargest() + deadInPartition;
        Estimate rows = groups.largest();
        double fixed = rows.value() == 0 ? 0 : size.perPartition() + size.largestExcess();
        double luck = 2 * size.varying() * Math.sqrt(rows.high());
        return new Census(
                groups,
                size,
                liveShare,
                liveShare * size.mean() + deadInPartition,
                new Estimate(
                        fixed + rows.value() * inLargest,
                        (fixed + rows.low() * inLargest) * (1 - ROW_SIZE_DOUBT),
                        (fixed + rows.high() * inLargest) * (1 + ROW_SIZE_DOUBT) + luck,
                        Basis.PROJECTED),
                groups.rows() * (liveShare * size.mean() + dead * piling / span)
                        + groups.groups() * size.perPartition());
    }
}
