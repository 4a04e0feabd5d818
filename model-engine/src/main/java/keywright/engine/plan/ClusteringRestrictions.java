package keywright.engine.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import keywright.engine.rows.RowLayout;
import keywright.language.cql.tree.Operator;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Bindings;
import keywright.language.schema.Direction;
import keywright.language.schema.Table;
import keywright.language.types.TupleType;
import keywright.storage.Bytes;
import keywright.storage.store.Bound;
import keywright.storage.store.Key;
import keywright.storage.store.Slice;

/**
 * The restrictions on clustering columns that select a slice or named rows without filtering.
 *
 * @param prefix {@code =} or IN on the first clustering columns, in order and without a gap
 * @param range at most a lower and an upper bound, on the column or tuple that follows
 */
public record ClusteringRestrictions(List<Restriction> prefix, List<Restriction> range) {
    /** Whether it takes whole partitions. */
    public boolean isAll() {
        return prefix.isEmpty() && range.isEmpty();
    }

    /** Whether IN stands on a clustering column. */
    public boolean usesIn() {
        return KeyCombinations.anyIn(prefix);
    }

    /** How many clustering columns have {@code =} or IN. */
    public int fixedColumns() {
        int count = 0;
        for (Restriction restriction : prefix) {
            count += restriction.columns().size();
        }
        return count;
    }

    /** Whether it names single rows, by giving every clustering column that the table has. */
    public boolean namesRows(Table table) {
        return fixedColumns() == table.key().clustering().size();
    }

    /** The ways in which Cassandra may misread it. */
    List<String> warnings(Table table) {
        List<String> warnings = new ArrayList<>();
        UnevenRange.of(this, table).ifPresent(uneven -> warnings.add(UnevenRange.WARNING));
        if (range.size() == 2
                && range.get(0).isTuple() != range.get(1).isTuple()
                && range.get(0).column().type() instanceof TupleType) {
            warnings.add(
                    "If only one bound on the tuple " + range.get(0).column().name() + " has its column in"
                            + " parentheses, Cassandra 5.0 may take the parts of the other for the values of columns, and"
                            + " choose the wrong rows or fail. Put the column of both bounds in parentheses.");
        }
        return warnings;
    }

    /** The rows that it {@link #namesRows names}. */
    public List<Key> keys(RowLayout layout, Bindings bindings) {
        List<Key> keys = new ArrayList<>(1);
        for (List<Bytes> values : prefixes(bindings)) {
            keys.add(layout.clustering(values));
        }
        return keys;
    }

    /** The runs of rows that it takes, in stored order. None is empty. */
    public List<Slice> slices(Table table, Bindings bindings) {
        if (isAll()) {
            return List.of(Slice.ALL);
        }
        RowLayout layout = RowLayout.of(table);
        Optional<UnevenRange> uneven = UnevenRange.of(this, table);
        if (uneven.isPresent() && !hasNullBound(bindings)) {
            return joinNeighbours(uneven.get().slices(layout, bindings));
        }
        List<Slice> slices = new ArrayList<>();
        for (List<Bytes> fixed : prefixes(bindings)) {
            List<Slice> within = List.of(Slice.of(layout.prefix(fixed)));
            for (Restriction bound : range) {
                within = intersection(within, beyond(table, layout, fixed, bound, bindings));
            }
            slices.addAll(within);
        }
        slices.sort(Comparator.comparing(Slice::start));
        return joinNeighbours(slices);
    }

    /** Cassandra takes an empty value in a tuple's IN for an unset one, and refuses it at the next single column. */
    private List<List<Bytes>> prefixes(Bindings bindings) {
        boolean hasEmpty = false;
        for (Restriction restriction : prefix) {
            if (hasEmpty && !restriction.isTuple()) {
                throw new Refusal(
                        ErrorCode.INVALID_RESTRICTION,
                        restriction.span(),
                        "Cassandra refuses a test of " + restriction.column().name()
                                + " after a tuple's IN that holds an empty value.",
                        "Put " + restriction.column().name() + " into the tuples.");
            }
            hasEmpty |= restriction.isTuple()
                    && restriction.operator() == Operator.IN
                    && restriction.values(bindings).stream().anyMatch(tuple -> tuple.contains(Bytes.EMPTY));
        }
        return KeyCombinations.of(prefix, bindings);
    }

    /** Whether a bound is null. A read takes null to lie before the first row, whatever the column's direction. */
    public boolean hasNullBound(Bindings bindings) {
        return range.stream().anyMatch(bound -> isNull(bound, bindings));
    }

    /** Whether the slice starts at the first row of a partition. */
    boolean startsAtFirstRow() {
        return prefix.isEmpty() && range.stream().noneMatch(Restriction::wantsLaterRows);
    }

    private static boolean isNull(Restriction bound, Bindings bindings) {
        return !bound.isTuple() && bound.candidates().evaluate(bindings).get(0) == null;
    }

    /**
     * The rows on the wanted side of one bound. Tuples compare by value, column after column, whatever the directions:
     * {@code (a, b) > (1, 2)} is {@code a > 1}, and also {@code a = 1 AND b > 2}.
     */
    private static List<Slice> beyond(
            Table table, RowLayout layout, List<Bytes> fixed, Restriction bound, Bindings bindings) {
        Slice outer = Slice.of(layout.prefix(fixed));
        if (isNull(bound, bindings)) {
            boolean later = bound.wantsLaterRows();
            Bound edge = new Bound(layout.nullAfter(fixed), later != Comparisons.isInclusive(bound.operator()));
            return List.of(later ? new Slice(edge, outer.end()) : new Slice(outer.start(), edge));
        }
        List<Bytes> values =
                KeyCombinations.joined(fixed, bound.values(bindings).get(0));
        List<Slice> slices = new ArrayList<>();
        for (int position = fixed.size(); position < values.size(); position++) {
            Slice equal = Slice.of(layout.prefix(values.subList(0, position + 1)));
            slices.add(
                    wantsLater(table, position, bound)
                            ? new Slice(equal.end(), outer.end())
                            : new Slice(outer.start(), equal.start()));
            outer = equal;
        }
        if (Comparisons.isInclusive(bound.operator())) {
            slices.add(outer);
        }
        return slices;
    }

    private static boolean wantsLater(Table table, int position, Restriction bound) {
        boolean ascending = table.key().clustering().get(position).direction() == Direction.ASC;
        return Comparisons.isLowerBound(bound.operator()) == ascending;
    }

    private static List<Slice> intersection(List<Slice> some, List<Slice> others) {
        return some.stream()
                .flatMap(slice -> others.stream().map(slice::intersection))
                .filter(slice -> !slice.isEmpty())
                .toList();
    }

    private static List<Slice> joinNeighbours(List<Slice> ascending) {
        List<Slice> joined = new ArrayList<>(ascending.size());
        for (Slice slice : ascending) {
            int last = joined.size() - 1;
            if (last >= 0 && joined.get(last).end().compareTo(slice.start()) >= 0) {
                joined.set(last, new Slice(joined.get(last).start(), slice.end()));
            } else {
                joined.add(slice);
            }
        }
        return joined;
    }
}
