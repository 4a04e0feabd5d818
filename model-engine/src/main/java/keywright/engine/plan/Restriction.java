package keywright.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import keywright.language.cql.tree.Operator;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.Bindings;
import keywright.language.expression.CompiledTerm;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.SetType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * One checked test of a WHERE clause. IN with a single value is given as {@code =}, for Cassandra treats it so.
 *
 * @param columns one, unless it is a tuple relation
 * @param isTuple whether the columns stand in parentheses, so that each candidate is a tuple
 * @param descends whether its first column is a clustering column in descending order
 * @param entryKey the key of {@code map[key] = value}
 */
public record Restriction(
        List<Column> columns,
        boolean isTuple,
        boolean descends,
        @Nullable CompiledTerm entryKey,
        Operator operator,
        ComparedValues candidates,
        Span span) {

    static Restriction on(Table table, Column column, Operator operator, ComparedValues candidates, Span span) {
        return new Restriction(
                List.of(column), false, table.key().descends(column.id()), null, operator, candidates, span);
    }

    /** This bound of a range, as it is read when the other bound is a tuple. */
    Restriction besideTuple() {
        if (isTuple
                || !(candidates instanceof ComparedValues.Listed listed)
                || listed.values().get(0).isConstant()) {
            return this;
        }
        ComparedValues lenient = new ComparedValues.BesideTuple(listed.values().get(0));
        return new Restriction(columns, false, descends, entryKey, operator, lenient, span);
    }

    /** Its only column, or the first of a tuple. */
    public Column column() {
        return columns.get(0);
    }

    /** Whether it gives its columns one value each. */
    public boolean isEquality() {
        return operator == Operator.EQ && entryKey == null;
    }

    /** Whether it gives its columns whole values, as {@code =} and IN do. */
    public boolean fixesColumns() {
        return !isRange() && !looksInside();
    }

    public boolean isRange() {
        return Comparisons.isRange(operator);
    }

    /** Whether a bound of a range takes the rows that are stored after it, going by its first column. */
    boolean wantsLaterRows() {
        return Comparisons.isLowerBound(operator) != descends;
    }

    /** Whether it tests an element, a key or an entry of a collection. */
    public boolean looksInside() {
        return entryKey != null || operator.looksInside();
    }

    /** Whether it looks for an element of a set or a key of a map, which a cell has as its path. */
    public boolean seeksKey() {
        return operator == (column().type() instanceof SetType ? Operator.CONTAINS : Operator.CONTAINS_KEY);
    }

    /** The type of what it compares in one of its columns: the column's own, or that of its elements, keys or values. */
    public CqlType termType(Column column) {
        return looksInside() ? Comparisons.memberType(column.type(), operator) : column.type();
    }

    /** Each candidate, as a value for each column. Only a bound of a range may be null, and only outside a tuple. */
    public List<List<Bytes>> values(Bindings bindings) {
        List<List<Bytes>> values = new ArrayList<>(1);
        for (Bytes candidate : candidates.evaluate(bindings)) {
            values.add(split(present(candidate, column())));
        }
        return values;
    }

    /** The candidates that a filter tries. For IN on one column, Cassandra refuses no null, but stops at the first. */
    public List<List<Bytes>> valuesForFilter(Bindings bindings) {
        if (operator != Operator.IN || columns.size() > 1) {
            return values(bindings);
        }
        if (!isTuple) {
            return candidates.evaluateForFilter(bindings).stream().map(List::of).toList();
        }
        return candidates.evaluate(bindings).stream()
                .map(candidate -> present(candidate, column()))
                .takeWhile(tuple -> CompositeValues.components(tuple, 1).get(0) != null)
                .map(this::split)
                .toList();
    }

    private List<Bytes> split(Bytes candidate) {
        if (!isTuple) {
            return List.of(candidate);
        }
        List<@Nullable Bytes> components = CompositeValues.components(candidate, columns.size());
        return IntStream.range(0, columns.size())
                .mapToObj(i -> present(components.get(i), columns.get(i)))
                .toList();
    }

    /** Refuses null, which no key holds and no filter matches. */
    public Bytes present(@Nullable Bytes value, Column column) {
        if (value == null) {
            throw new Refusal(
                    ErrorCode.NULL_NOT_ALLOWED,
                    span,
                    column.name() + " cannot be null here: no key holds a null, and no query can look for one.",
                    "Give " + column.name() + " a value.");
        }
        return value;
    }
}
