package keywright.analysis.cost;

import java.util.Optional;
import keywright.analysis.partition.KeyShape;
import keywright.engine.plan.ReadOrder;
import keywright.engine.plan.ReadPlan;
import keywright.language.cql.tree.Operator;
import keywright.language.schema.Direction;

/**
 * How a read goes along the first clustering column that it leaves open, whose greater values are taken to be the newer.
 *
 * @param newestFirst whether it starts at the latest rows
 * @param skipsOld whether a lower bound keeps it away from the oldest, as a cursor or a time range does
 */
public record ScanDirection(boolean newestFirst, boolean skipsOld) {
    /** Empty where that column is no time: old and new rows then lie mixed. */
    public static Optional<ScanDirection> inTime(ReadPlan read, KeyShape shape) {
        return of(read).filter(heading -> shape.followsTime(
                read.table().clusteringColumns().get(read.rows().fixedColumns())));
    }

    /** Empty for a read that names its rows. */
    public static Optional<ScanDirection> of(ReadPlan read) {
        if (read.rows().namesRows(read.table())) {
            return Optional.empty();
        }
        int open = read.rows().fixedColumns();
        boolean descending = read.table().key().clustering().get(open).direction() == Direction.DESC;
        boolean reversed = read.order() instanceof ReadOrder.Clustering order && order.reversed();
        boolean skipsOld = read.rows().range().stream()
                .anyMatch(bound -> bound.operator() == Operator.GT || bound.operator() == Operator.GTE);
        return Optional.of(new ScanDirection(descending != reversed, skipsOld));
    }
}
