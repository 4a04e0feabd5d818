package keywright.engine.plan;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.language.cql.tree.Operator;
import keywright.language.cql.tree.Precondition;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.TermCompiler;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;

/**
 * The IF clause of a lightweight transaction.
 *
 * @param conditions empty unless the kind is {@code CONDITIONS}
 */
public record IfClause(Kind kind, List<Condition> conditions, Span span) {
    /** The types whose order tells any two strings of bytes apart. */
    private static final Set<CqlType> COMPARE_ALL_BYTES = Set.of(
            NativeType.ASCII,
            NativeType.TEXT,
            NativeType.BLOB,
            NativeType.INET,
            NativeType.DATE,
            NativeType.TIME,
            NativeType.SMALLINT,
            NativeType.INT,
            NativeType.BIGINT,
            NativeType.TIMESTAMP);
    /** What the clause asks of the row. */
    public enum Kind {
        EXISTS,
        NOT_EXISTS,
        CONDITIONS
    }

    /** One test of the row as it stands. */
    public record Condition(ColumnPart part, Operator operator, ComparedValues candidates, Span span) {
        /** Cassandra 5.0 compares a map's value as if it had the type of the keys. That type, if it is another. */
        public Optional<CqlType> mistakenType() {
            return !part.isWhole()
                            && part.column().type() instanceof MapType map
                            && !map.key().equals(map.value())
                    ? Optional.of(map.key())
                    : Optional.empty();
        }
    }

    static IfClause of(Table table, TermCompiler terms, Precondition precondition) {
        if (table.hasCounters()) {
            throw new Refusal(
                    ErrorCode.INVALID_CONDITION,
                    precondition.span(),
                    table.name() + " holds counters, which cannot be written under a condition.",
                    "Remove the IF clause, or keep the number in a bigint column of another table.");
        }
        if (precondition instanceof Precondition.Holds holds) {
            List<Condition> conditions = holds.conditions().stream()
                    .map(condition -> condition(table, terms, condition))
                    .toList();
            return new IfClause(Kind.CONDITIONS, conditions, holds.span());
        }
        Kind kind = precondition instanceof Precondition.Exists ? Kind.EXISTS : Kind.NOT_EXISTS;
        return new IfClause(kind, List.of(), precondition.span());
    }

    private static Condition condition(Table table, TermCompiler terms, Precondition.Condition condition) {
        ColumnPart part = ColumnPart.of(table, terms, condition.target());
        Column column = part.column();
        Span span = condition.span();
        if (table.key().contains(column.id())) {
            throw new Refusal(
                    ErrorCode.INVALID_CONDITION,
                    span,
                    "IF cannot test " + column.name() + ", which is in the primary key.",
                    "Put it in WHERE, and say IF EXISTS.");
        }
        if (column.type() instanceof SetType && !part.isWhole()) {
            throw new Refusal(
                    ErrorCode.INVALID_CONDITION,
                    span,
                    "The elements of a set have no values to test.",
                    "Use IF " + column.name() + " CONTAINS.");
        }
        Operator operator = condition.operator();
        CqlType right = Comparisons.rightType(column, part.type(), operator, span);
        String receiver = switch (operator) {
            case CONTAINS -> "value(" + part.receiver() + ")";
            case CONTAINS_KEY -> "key(" + part.receiver() + ")";
            default -> part.receiver();
        };
        Condition checked = new Condition(
                part, operator, ComparedValues.of(terms, operator, condition.value(), receiver, right), span);
        boolean mayBeWrong = checked.mistakenType()
                .filter(keyType -> Comparisons.isRange(operator) || !COMPARE_ALL_BYTES.contains(keyType))
                .isPresent();
        if (mayBeWrong) {
            terms.warn("Cassandra 5.0 compares a value of " + column.name() + " in IF as if it had the type of the"
                    + " map's keys, so " + operator
                    + " may give the wrong answer, or fail. Test the whole map with =.");
        }
        return checked;
    }

    /** Refuses a batch in which this clause and one of another kind apply to the same row. */
    public void checkBeside(Kind other) {
        if (other != kind) {
            throw new Refusal(
                    ErrorCode.INVALID_CONDITION,
                    span,
                    "One row can have only one kind of condition: IF EXISTS, IF NOT EXISTS or tests of columns.",
                    "");
        }
    }

    boolean tests(boolean staticColumns) {
        return conditions.stream()
                .anyMatch(condition -> condition.part().column().isStatic() == staticColumns);
    }
}
