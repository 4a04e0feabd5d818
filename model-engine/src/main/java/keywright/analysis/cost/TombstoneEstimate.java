package keywright.analysis.cost;

import keywright.engine.execute.ReadCost;

/**
 * Tombstones of one origin that a read meets.
 *
 * @param perRequest the most in one page of one partition, which is what Cassandra's limits apply to
 * @param perSecond how fast they pile up in the read's way; 0 if they do not
 */
public record TombstoneEstimate(Cause cause, double total, double perRequest, double perSecond) {
    /** The rows in a page, as drivers ask by default. */
    public static final double PAGE = 5_000;

    /** Those that a run met. */
    public static TombstoneEstimate of(ReadCost run) {
        return spread(Cause.STATEMENTS, (double) run.tombstones(), (double) run.returned(), PAGE);
    }

    /** Tombstones that lie evenly among the rows that a read returns. */
    static TombstoneEstimate spread(Cause cause, double total, double rowsReturned, double page) {
        return new TombstoneEstimate(cause, total, total * Math.min(1, page / Math.max(1, rowsReturned)), 0);
    }

    /** The write that leaves them. */
    public enum Cause {
        BOUND_NULLS,
        ROW_DELETES,
        RANGE_DELETES,
        EXPIRY,
        /** Whole buckets that have expired. The total counts only those that a usual run gets to. */
        EXPIRED_BUCKETS,
        /** Statements that were run on the embedded engine. */
        STATEMENTS
    }
}
