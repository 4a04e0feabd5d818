package keywright.language.expression;

import java.util.List;
import java.util.stream.IntStream;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;

/** The kinds of literal that list their parts in order, and the types that each can stand for. */
enum LiteralKind {
    /** A list or a vector. */
    BRACKETS,
    /** A set, or an empty map. */
    BRACES,
    /** A map. Its parts are keys and values in turn. */
    ENTRIES,
    /** A tuple, the first fields of a user type, or one value in parentheses. */
    PARENTHESES;

    /** Whether a literal of this shape with so many parts can be of the type. */
    boolean standsFor(CqlType type, int parts) {
        return switch (this) {
            case BRACKETS ->
                type instanceof ListType || (type instanceof VectorType vector && vector.dimension() == parts);
            case BRACES -> type instanceof SetType || (type instanceof MapType && parts == 0);
            case ENTRIES -> type instanceof MapType;
            case PARENTHESES ->
                (type instanceof TupleType || type instanceof UserType)
                        && parts <= type.innerTypes().size();
        };
    }

    String spell(List<String> parts) {
        return switch (this) {
            case BRACKETS -> "[" + String.join(", ", parts) + "]";
            case BRACES -> "{" + String.join(", ", parts) + "}";
            case PARENTHESES -> "(" + String.join(", ", parts) + ")";
            case ENTRIES ->
                BRACES.spell(IntStream.range(0, parts.size() / 2)
                        .mapToObj(i -> parts.get(2 * i) + ": " + parts.get(2 * i + 1))
                        .toList());
        };
    }

    /** How to write a literal of a type. */
    static String adviceFor(CqlType type) {
        if (type instanceof VectorType vector) {
            return "Write exactly " + vector.dimension() + " elements in square brackets.";
        }
        if (type instanceof TupleType tuple) {
            return "Write at most " + tuple.components().size() + " components in parentheses.";
        }
        if (type instanceof ListType) {
            return "Write a list as [a, b].";
        }
        if (type instanceof SetType) {
            return "Write a set as {a, b}.";
        }
        if (type instanceof MapType) {
            return "Write a map as {key: value}.";
        }
        return type instanceof UserType ? "Write it as {field: value}." : "Write a single value.";
    }
}
