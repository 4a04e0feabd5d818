package keywright.engine.plan;

import java.util.List;
import keywright.language.cql.tree.Operator;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Column;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.storage.Bytes;

/** What WHERE and IF have in common: which operators suit which types, and what they mean. */
public final class Comparisons {
    private Comparisons() {}

    static boolean isRange(Operator operator) {
        return isLowerBound(operator) || operator == Operator.LT || operator == Operator.LTE;
    }

    static boolean isLowerBound(Operator operator) {
        return operator == Operator.GT || operator == Operator.GTE;
    }

    static boolean isInclusive(Operator operator) {
        return operator == Operator.GTE || operator == Operator.LTE;
    }

    /** Whether a value of a type, on the left of an operator, passes against one candidate on its right. */
    public static boolean holds(CqlType type, Bytes left, Operator operator, Bytes right) {
        if (!operator.looksInside()) {
            return accepts(operator, type.compare(left, right));
        }
        CqlType memberType = memberType(type, operator);
        List<Bytes> members = members(type, left, operator);
        return findsByBytes(type, memberType)
                ? members.contains(right)
                : members.stream().anyMatch(member -> memberType.compare(member, right) == 0);
    }

    /** In a frozen collection Cassandra looks for an equal Java object, which for these types means the same bytes. */
    static boolean findsByBytes(CqlType collection, CqlType member) {
        return !collection.isMultiCell()
                && (member == NativeType.DECIMAL
                        || member instanceof TupleType
                        || member instanceof UserType
                        || member.innerTypes().stream().anyMatch(inner -> findsByBytes(collection, inner)));
    }

    /** Whether an operator holds between two values that compare so. */
    public static boolean accepts(Operator operator, int comparison) {
        return switch (operator) {
            case EQ, IN -> comparison == 0;
            case NEQ -> comparison != 0;
            case LT -> comparison < 0;
            case LTE -> comparison <= 0;
            case GT -> comparison > 0;
            case GTE -> comparison >= 0;
            case CONTAINS, CONTAINS_KEY, LIKE -> throw new IllegalArgumentException(operator + " is no comparison");
        };
    }

    /** What CONTAINS or CONTAINS KEY looks through. */
    public static List<Bytes> members(CqlType type, Bytes collection, Operator operator) {
        if (!(type instanceof MapType)) {
            return CompositeValues.elements(collection);
        }
        return CompositeValues.entries(collection).stream()
                .map(entry -> operator == Operator.CONTAINS_KEY ? entry.getKey() : entry.getValue())
                .toList();
    }

    static CqlType memberType(CqlType collection, Operator operator) {
        List<CqlType> inner = collection.innerTypes();
        return inner.get(operator == Operator.CONTAINS_KEY ? 0 : inner.size() - 1);
    }

    /** The type that the right side must have, if the operator suits the type on its left. */
    static CqlType rightType(Column column, CqlType left, Operator operator, Span span) {
        if (isRange(operator) && left.lacksOrder()) {
            throw new Refusal(
                    ErrorCode.TYPE_MISMATCH,
                    span,
                    "Durations have no order, so " + column.name() + " cannot be tested with " + operator + ".",
                    "Store a number of seconds instead.");
        }
        if (!operator.looksInside()) {
            return left;
        }
        boolean onKeys = operator == Operator.CONTAINS_KEY;
        if (onKeys ? !(left instanceof MapType) : !left.isCollection()) {
            throw new Refusal(
                    ErrorCode.TYPE_MISMATCH,
                    span,
                    operator + " looks into a " + (onKeys ? "map" : "list, set or map") + ", but " + column.name()
                            + " gives it " + left + ".",
                    left.isCollection() ? "Use CONTAINS." : "Compare the whole value with =.");
        }
        return memberType(left, operator);
    }
}
