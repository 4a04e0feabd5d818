package keywright.engine.execute;

import keywright.engine.plan.ReadPlan;

/**
 * Rows that a replica sends count towards its LIMIT and its page even if the coordinator drops them. The coordinator
 * takes the short answer for the end of the scan, and asks for no more.
 */
final class ReplicaLimit {
    private final long limit;
    private final int pageSize;
    private long given;
    private long dropped;

    ReplicaLimit(ReadCommand lookup, int pageSize) {
        ReadPlan plan = lookup.plan();
        this.limit = plan.aggregates() ? Long.MAX_VALUE : plan.limit().evaluate(lookup.bindings());
        this.pageSize = plan.grouping() == null ? pageSize : 0;
        PagingState resumed = lookup.resumed();
        given = resumed == null ? 0 : resumed.returned();
    }

    void countGiven() {
        given++;
    }

    void countDropped() {
        dropped++;
    }

    boolean isReached() {
        return dropped > 0 && (given + dropped >= limit || (pageSize > 0 && given % pageSize + dropped >= pageSize));
    }
}
