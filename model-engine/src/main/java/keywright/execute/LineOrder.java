package keywright.execute;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import keywright.plan.Order;
import keywright.plan.ReadPlan;
import keywright.schema.Column;
import keywright.storage.Bytes;

/** How the lines of several partitions are sorted together. */
final class LineOrder {
    private LineOrder() {}

    static Comparator<Lines.Line> of(ReadPlan plan, Order.Clustering order) {
        Comparator<Lines.Line> stored = order.columns().stream()
                .map(column -> storedOrder(plan, column))
                .reduce(Comparator::thenComparing)
                .orElseThrow();
        return order.reversed() ? stored.reversed() : stored;
    }

    private static Comparator<Lines.Line> storedOrder(ReadPlan plan, Column column) {
        boolean descends = plan.table().key().descends(column.id());
        if (plan.sortsByJsonText()) {
            Comparator<Bytes> ascending = new Misreading(column.type());
            return Comparator.comparing(
                    line -> requireNonNull(line.values().get(0)), descends ? ascending.reversed() : ascending);
        }
        Comparator<Bytes> ascending = column.type()::compare;
        return Comparator.comparing(
                line -> requireNonNull(line.first()).value(column),
                Comparator.nullsFirst(descends ? ascending.reversed() : ascending));
    }
}
