package keywright.engine.plan;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import keywright.language.cql.tree.Assignment;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.Target;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.TermCompiler;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.UserType;

/** Checks what a write does to each column against the column's type. */
record ColumnOperations(Table table, TermCompiler terms) {

    /** Refuses to set a column or a field and also to change it otherwise. Cassandra's parser does this. */
    static void checkCompatible(Modification statement) {
        if (!(statement instanceof Modification.Update update)) {
            return;
        }
        Map<Identifier, Assignment> firstOfColumn = new HashMap<>();
        Set<List<Identifier>> fields = new HashSet<>();
        for (Assignment later : update.assignments()) {
            Identifier column = later.target().column().identifier();
            Assignment first = firstOfColumn.putIfAbsent(column, later);
            boolean repeatsField = later.target() instanceof Target.Field field
                    && !fields.add(List.of(column, field.field().identifier()));
            if (repeatsField || (first != null && (setsWhole(first) || setsWhole(later)))) {
                throw new Refusal(
                        ErrorCode.DUPLICATE_ASSIGNMENT,
                        later.span(),
                        column + " is set twice.",
                        "Keep one of the two.");
            }
        }
    }

    private static boolean setsWhole(Assignment assignment) {
        return assignment.kind() == Assignment.Kind.SET && assignment.target() instanceof Target.Whole;
    }

    /** An item of SET. Under a condition the row is read anyway, so numbers and text can be added to. */
    ColumnOperation assignment(Assignment assignment, boolean conditional) {
        ColumnPart part = ColumnPart.of(table, terms, assignment.target());
        Column column = part.column();
        Span span = assignment.span();
        if (table.key().contains(column.id())) {
            throw new Refusal(
                    ErrorCode.INVALID_ASSIGNMENT,
                    span,
                    column.name() + " is in the primary key of " + table.name() + ", which says where a row is stored"
                            + " and cannot be updated.",
                    "Insert the row under its new key, and delete the old one.");
        }
        ColumnOperation.Kind kind = switch (assignment.kind()) {
            case SET -> ColumnOperation.Kind.SET;
            case ADD -> ColumnOperation.Kind.ADD;
            case SUBTRACT -> ColumnOperation.Kind.SUBTRACT;
            case PREPEND -> ColumnOperation.Kind.PREPEND;
        };
        if (kind == ColumnOperation.Kind.SET) {
            checkSet(part, span);
            if (part.isWhole()) {
                checkNamesFields(column, assignment.value());
            }
        } else {
            checkArithmetic(column, kind, conditional, span);
        }
        CqlType type = kind == ColumnOperation.Kind.SUBTRACT && part.type() instanceof MapType map
                ? new SetType(map.key(), true)
                : part.type();
        return new ColumnOperation(part, kind, terms.value(assignment.value(), part.receiver(), type));
    }

    private static void checkSet(ColumnPart part, Span span) {
        Identifier name = part.column().name();
        CqlType type = part.column().type();
        if (type == NativeType.COUNTER) {
            throw new Refusal(
                    ErrorCode.INVALID_COUNTER_USE,
                    span,
                    "The counter " + name + " cannot be set, only raised or lowered.",
                    "Write " + name + " = " + name + " + 1.");
        }
        if (!part.isWhole()) {
            checkNotFrozen(part.column(), span);
            if (type instanceof SetType) {
                throw new Refusal(
                        ErrorCode.INVALID_ASSIGNMENT,
                        span,
                        "The elements of a set have no positions.",
                        "Write " + name + " = " + name + " + {...}.");
            }
        }
    }

    /** A tuple can stand for a user type anywhere else, but as the value of a column it ends in a server error. */
    static void checkNamesFields(Column column, Term value) {
        if (value instanceof Term.TypeHint hint) {
            checkNamesFields(column, hint.operand());
        } else if (value instanceof Term.TupleLiteral && column.type() instanceof UserType) {
            throw new Refusal(
                    ErrorCode.TYPE_MISMATCH,
                    value.span(),
                    column.name() + " has a user type, and Cassandra fails on a tuple in its place.",
                    "Write it as {field: value}.");
        }
    }

    private static void checkArithmetic(Column column, ColumnOperation.Kind kind, boolean conditional, Span span) {
        CqlType type = column.type();
        if (kind == ColumnOperation.Kind.PREPEND && !(type instanceof ListType)) {
            throw new Refusal(
                    ErrorCode.INVALID_ASSIGNMENT,
                    span,
                    "Only a list has a front to add to, and " + column.name() + " is " + type + ".",
                    type.isCollection() || type == NativeType.COUNTER ? "Put " + column.name() + " before the +." : "");
        }
        if (type.isCollection()) {
            checkNotFrozen(column, span);
        } else if (type != NativeType.COUNTER
                && !(conditional && kind == ColumnOperation.Kind.ADD && canBeAddedTo(type))) {
            throw new Refusal(
                    ErrorCode.INVALID_ASSIGNMENT,
                    span,
                    "A write does not read the row, so it cannot compute " + column.name() + " from its old value.",
                    "Read it and write the new value, with IF " + column.name()
                            + " = old to be safe; or use a counter.");
        }
    }

    private static boolean canBeAddedTo(CqlType type) {
        return type instanceof NativeType scalar
                && switch (scalar) {
                    case TINYINT, SMALLINT, INT, BIGINT, VARINT, FLOAT, DOUBLE, DECIMAL, TEXT, ASCII -> true;
                    default -> false;
                };
    }

    /** An item between DELETE and FROM. */
    ColumnOperation deletion(Target target) {
        ColumnPart part = ColumnPart.of(table, terms, target);
        Column column = part.column();
        Span span = target.column().span();
        if (table.key().contains(column.id())) {
            throw new Refusal(
                    ErrorCode.INVALID_ASSIGNMENT,
                    span,
                    column.name() + " is in the primary key, so a row cannot be without it.",
                    "To delete whole rows, write DELETE FROM " + table.name() + " with no columns.");
        }
        if (!part.isWhole()) {
            checkNotFrozen(column, span);
        }
        return new ColumnOperation(part, ColumnOperation.Kind.DELETE, null);
    }

    private static void checkNotFrozen(Column column, Span span) {
        if (!column.type().isMultiCell()) {
            throw new Refusal(
                    ErrorCode.INVALID_ASSIGNMENT,
                    span,
                    column.name() + " is frozen, so it is stored as one value and cannot be changed in part.",
                    "Set the whole of it.");
        }
    }
}
