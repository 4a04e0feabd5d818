package keywright.engine.execute;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import keywright.engine.plan.ReadOrder;
import keywright.engine.plan.ReadPlan;
import keywright.language.schema.Column;
import keywright.storage.Bytes;

/** The order in which the result rows of several partitions are merged. */
final class ResultOrder {
    private ResultOrder() {}

    static Comparator<ResultRows.Line> of(ReadPlan plan, ReadOrder.Clustering order) {
        Comparator<ResultRows.Line> stored = order.columns().stream()
                .map(column -> storedOrder(plan, column))
                .reduce(Comparator::thenComparing)
                .orElseThrow();
        return order.reversed() ? stored.reversed() : stored;
    }

    private static Comparator<ResultRows.Line> storedOrder(ReadPlan plan, Column column) {
        boolean descends = plan.table().key().descends(column.id());
        if (plan.sortsByJsonText()) {
            Comparator<Bytes> ascending = new MismatchedComparator(column.type());
            return Comparator.comparing(
                    line -> requireNonNull(line.values().get(0)), descends ? ascending.reversed() : ascending);
        }
        Comparator<Bytes> ascending = column.type()::compare;
        return Comparator.comparing(
                line -> requireNonNull(line.first()).value(column),
                Comparator.nullsFirst(descends ? ascending.reversed() : ascending));
    }
}
