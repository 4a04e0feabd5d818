package keywright.engine.execute;

import keywright.engine.plan.ColumnPart;
import keywright.engine.plan.Comparisons;
import keywright.engine.plan.IfClause;
import keywright.language.cql.tree.Operator;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Bindings;
import keywright.language.expression.CompiledTerm;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** Tries one test of an IF clause. Unlike WHERE, it can ask for null, and a collection without elements is null. */
record ConditionCheck(IfClause.Condition condition, Bindings bindings) {
    private static final int BUCKETS = 16;

    /**
     * Evaluates the values only. Cassandra does so for all conditions before it tests any, but refuses an unset value
     * only when it tests it.
     */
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
     * This condition's position in the order in which Cassandra tests a row's conditions, which is that of a hash map.
     * Testing stops at the first false one, so the order decides whether a faulty one is refused.
     */
    int turn() {
        Bytes key = elementKey();
        int name = Bytes.utf8(condition.part().column().name().text()).buffer().hashCode();
        int hash = 31 * (31 + name) + (key == null ? 0 : key.buffer().hashCode());
        return (hash ^ (hash >>> 16)) & (BUCKETS - 1);
    }

    private @Nullable Bytes elementKey() {
        CompiledTerm element = condition.part().element();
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
                    : CompositeValues.components(whole, type.innerTypes().size())
                            .get(part.field());
        }
        Bytes key = CollectionElements.key(part, elementKey());
        if (type instanceof MapType map) {
            return whole == null ? null : CollectionElements.ofMap(map, whole, key);
        }
        if (Values.toInt(key) < 0) {
            throw new Refusal(ErrorCode.INVALID_CONDITION, condition.span(), "Positions in a list count from 0.", "");
        }
        return whole == null ? null : CollectionElements.ofList(whole, Values.toInt(key));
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
                throw new Refusal(
                        ErrorCode.INVALID_CONDITION,
                        condition.span(),
                        "Null, or an empty collection, can be tested only with =, != or IN.",
                        "");
        };
    }

    private boolean compares(Bytes current, Bytes wanted) {
        Operator operator = condition.operator();
        return condition.mistakenType().orElse(null) instanceof NativeType keyType
                ? Comparisons.accepts(operator, new MismatchedComparator(keyType).compare(current, wanted))
                : Comparisons.holds(condition.part().type(), current, operator, wanted);
    }
}
