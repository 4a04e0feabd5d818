package keywright.language.schema;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.UnaryOperator;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.TupleType;

/** A user's function or aggregate. Several may share a name if their parameter types differ. */
public sealed interface Routine permits UserFunction, UserAggregate {
    Identifier name();

    List<CqlType> parameterTypes();

    CqlType returnType();

    /** This routine with a function applied to every type in its definition. */
    Routine mapTypes(UnaryOperator<CqlType> change);

    /** Whether these are its parameter types. Being frozen makes no difference to an argument. */
    default boolean takes(List<CqlType> types) {
        return parameterTypes().stream()
                .map(CqlType::freeze)
                .toList()
                .equals(types.stream().map(CqlType::freeze).toList());
    }

    /** Its name and parameter types, such as {@code plus(int, int)}. */
    default String signature() {
        return parameterTypes().stream().map(Routine::spelling).collect(joining(", ", name() + "(", ")"));
    }

    /** A type as a routine's definition spells it: a tuple without the {@code frozen<>} that it always has. */
    static String spelling(CqlType type) {
        return type instanceof TupleType
                ? type.innerTypes().stream().map(CqlType::toString).collect(joining(", ", "tuple<", ">"))
                : type.toString();
    }
}
