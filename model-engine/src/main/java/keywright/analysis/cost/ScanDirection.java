package keywright.analysis.cost;

import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;
import keywright.analysis.partition.KeyShape;
import keywright.engine.plan.ReadOrder;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.language.cql.tree.Operator;
import keywright.language.schema.Direction;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.Values;

/**
 * How a read goes along the first clustering column that it leaves open, whose greater values are taken to be the newer.
 *
 * @param newestFirst whether it starts at the latest rows
 * @param skipsOld whether a lower bound keeps it away from the oldest, as a cursor or a time range does
 */
public record ScanDirection(boolean newestFirst, boolean skipsOld) {
    private static final Set<CqlType> WHOLE_NUMBERS = Set.of(NativeType.INT, NativeType.BIGINT, NativeType.VARINT);
    static final Set<CqlType> TIMES = Set.of(NativeType.TIMESTAMP, NativeType.DATE, NativeType.TIMEUUID);

    /** Empty where that column is no time: old and new rows then lie mixed. */
    public static Optional<ScanDirection> inTime(ReadPlan read, KeyShape shape) {
        return of(read).filter(heading -> shape.followsTime(
                read.table().clusteringColumns().get(read.rows().fixedColumns())));
    }

    /** Empty unless that column holds whole numbers, as a sequence does. */
    public static Optional<ScanDirection> alongNumbers(ReadPlan read) {
        return of(read).filter(heading -> WHOLE_NUMBERS.contains(
                read.table().clusteringColumns().get(read.rows().fixedColumns()).type()));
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
                .anyMatch(bound ->
                        (bound.operator() == Operator.GT || bound.operator() == Operator.GTE) && !isAtStart(bound));
        return Optional.of(new ScanDirection(descending != reversed, skipsOld));
    }

    /** Whether a lower bound spells out where counting or time begins, as {@code seq >= 0} does, and so leaves out nothing. */
    private static boolean isAtStart(Restriction bound) {
        CqlType type = bound.column().type();
        return !bound.isTuple()
                && RecordFilter.constantsOf(bound).stream()
                        .anyMatch(value -> value.isEmpty()
                                || (WHOLE_NUMBERS.contains(type)
                                        && Values.toVarint(value).compareTo(BigInteger.ONE) <= 0)
                                || (TIMES.contains(type)
                                        && Values.toEpochMillis(type, value) <= Values.MILLIS_PER_DAY));
    }
}
