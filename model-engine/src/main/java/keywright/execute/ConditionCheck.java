package keywright.execute;

import keywright.cql.tree.Operator;
import keywright.diagnostics.Refusal;
import keywright.expression.Bindings;
import keywright.expression.Value;
import keywright.plan.ColumnPart;
import keywright.plan.Comparisons;
import keywright.plan.Guard;
import keywright.storage.Bytes;
import keywright.types.CqlType;
import keywright.types.MapType;
import keywright.types.NativeType;
import keywright.types.Parts;
import keywright.types.Values;
import org.jspecify.annotations.Nullable;

/** Tries one test of an IF clause. Unlike WHERE, it can ask for null, and a collection without elements is null. */
record ConditionCheck(Guard.Condition condition, Bindings bindings) {
    private static final int BUCKETS = 16;

    /** Cassandra works out the values of every test before it tries any. It minds an unset one only when it is tried. */
    void checkValues() {
        elementKey();
        condition.candidates().evaluateForFilter(bindings);
    }

    boolean passes(FoundRow row) {
        Bytes current = currentValue(row.value(condition.part().column()));
        for (Bytes candidate : condition.candidates().evaluate(bindings)) {
            if (holds(current, isEmptyCollection(candidate) ? null : candidate)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Its bucket in the hash map from which Cassandra tries a row's conditions. That stops at the first false one, so the
     * order decides whether a faulty one is refused.
     */
    int turn() {
        Bytes key = elementKey();
        int name = Bytes.utf8(condition.part().column().name().text()).buffer().hashCode();
        int hash = 31 * (31 + name) + (key == null ? 0 : key.buffer().hashCode());
        return (hash ^ (hash >>> 16)) & (BUCKETS - 1);
    }

    private @Nullable Bytes elementKey() {
        Value element = condition.part().element();
        return element == null ? null : element.evaluateOrEmpty(bindings);
    }

    private @Nullable Bytes currentValue(@Nullable Bytes whole) {
        ColumnPart part = condition.part();
        CqlType type = part.column().type();
        if (part.isWhole()) {
            return whole;
        }
        if (part.element() == null) {
            return whole == null
                    ? null
                    : Parts.components(whole, type.innerTypes().size()).get(part.field());
        }
        Bytes key = Elements.key(part, elementKey());
        if (type instanceof MapType map) {
            return whole == null ? null : Elements.ofMap(map, whole, key);
        }
        if (Values.toInt(key) < 0) {
            throw Refusal.invalid(condition.span(), "Positions in a list count from 0.", "");
        }
        return whole == null ? null : Elements.ofList(whole, Values.toInt(key));
    }

    private boolean isEmptyCollection(@Nullable Bytes candidate) {
        CqlType type = condition.part().type();
        boolean onWhole = !condition.operator().looksInside();
        return candidate != null
                && onWhole
                && type.isMultiCell()
                && type.isCollection()
                && candidate.buffer().getInt() == 0;
    }

    private boolean holds(@Nullable Bytes current, @Nullable Bytes wanted) {
        Operator operator = condition.operator();
        if (wanted != null) {
            return current == null ? operator == Operator.NEQ : compares(current, wanted);
        }
        return switch (operator) {
            case EQ, IN -> current == null;
            case NEQ -> current != null;
            default ->
                throw Refusal.invalid(
                        condition.span(), "Null, or an empty collection, can be tested only with =, != or IN.", "");
        };
    }

    private boolean compares(Bytes current, Bytes wanted) {
        Operator operator = condition.operator();
        return condition.mistakenType().orElse(null) instanceof NativeType keyType
                ? Comparisons.accepts(operator, new Misreading(keyType).compare(current, wanted))
                : Comparisons.holds(condition.part().type(), current, operator, wanted);
    }
}
