package keywright.engine.execute;

import keywright.engine.plan.AccessPath;

/**
 * What a read has touched so far, over all its pages.
 *
 * @param partitions those that it named, or that its scan or index met
 * @param rowsScanned every row that it looked at, dead or alive
 * @param liveRows as Cassandra's trace counts them, which includes a partition's static row
 * @param tombstones as Cassandra's trace counts them
 * @param returned the rows of the result
 */
public record ReadCost(
        AccessPath access, long partitions, long rowsScanned, long liveRows, long tombstones, long returned) {
    /** This and another read of the same query together. */
    public ReadCost plus(ReadCost other) {
        return new ReadCost(
                other.access,
                partitions + other.partitions,
                rowsScanned + other.rowsScanned,
                liveRows + other.liveRows,
                tombstones + other.tombstones,
                returned + other.returned);
    }
}
