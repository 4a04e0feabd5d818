package keywright.execute;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import keywright.plan.Order;
import keywright.plan.ReadPlan;
import keywright.schema.Column;
import keywright.storage.Bytes;
import keywright.types.CqlType;
import keywright.types.NativeType;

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
            Comparator<Bytes> ascending = misreadAs(column.type());
            return Comparator.comparing(
                    line -> requireNonNull(line.values().get(0)), descends ? ascending.reversed() : ascending);
        }
        Comparator<Bytes> ascending = column.type()::compare;
        return Comparator.comparing(
                line -> requireNonNull(line.first()).value(column),
                Comparator.nullsFirst(descends ? ascending.reversed() : ascending));
    }

    /** What Cassandra's order of a type makes of a text: some types look only at its start, and some at its length. */
    private static Comparator<Bytes> misreadAs(CqlType type) {
        if (!(type instanceof NativeType scalar)) {
            return Comparator.naturalOrder();
        }
        return switch (scalar) {
            case BOOLEAN, TINYINT, FLOAT, DOUBLE, UUID, TIMEUUID -> {
                int width = scalar.fixedLength().orElse(Byte.BYTES);
                yield Comparator.comparing(text -> Bytes.wrap(Arrays.copyOf(text.array(), width)), scalar::compare);
            }
            case VARINT, DECIMAL -> scalar::compare;
            default -> Comparator.naturalOrder();
        };
    }
}
