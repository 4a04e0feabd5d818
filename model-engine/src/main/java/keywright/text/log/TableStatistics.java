package keywright.text.log;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.function.LongBinaryOperator;

/**
 * What nodetool says of one table on one node. A figure is 0 if it says nothing of it. Sizes are uncompressed, are of a
 * partition's part in one SSTable, and are rounded up by as much as a fifth.
 *
 * @param mostTombstones that one read has met lately
 */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record TableStatistics(
        long partitions, long meanBytes, long largestBytes, long largestCells, long mostTombstones) {
    static final TableStatistics NONE = new TableStatistics(0, 0, 0, 0, 0);

    /** With the newer figure, wherever there is one. */
    public TableStatistics updatedBy(TableStatistics newer) {
        boolean ofTablestats = newer.meanBytes > 0;
        TableStatistics merged = combined(newer, (old, next) -> next > 0 ? next : old);
        return ofTablestats
                ? new TableStatistics(
                        merged.partitions,
                        merged.meanBytes,
                        merged.largestBytes,
                        merged.largestCells,
                        newer.mostTombstones)
                : merged;
    }

    /** Of two nodes' figures, each the larger. */
    TableStatistics orLarger(TableStatistics other) {
        return combined(other, Math::max);
    }

    private TableStatistics combined(TableStatistics other, LongBinaryOperator pick) {
        return new TableStatistics(
                pick.applyAsLong(partitions, other.partitions),
                pick.applyAsLong(meanBytes, other.meanBytes),
                pick.applyAsLong(largestBytes, other.largestBytes),
                pick.applyAsLong(largestCells, other.largestCells),
                pick.applyAsLong(mostTombstones, other.mostTombstones));
    }
}
