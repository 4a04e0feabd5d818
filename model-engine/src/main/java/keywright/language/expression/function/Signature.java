package keywright.language.expression.function;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** One overload of a function, an operator or an aggregate. */
public record Signature(List<CqlType> parameters, CqlType result, Body body) {
    /** What a function does. */
    public sealed interface Body {}

    /** Gives the same result for the same arguments. */
    @FunctionalInterface
    public non-sealed interface Pure extends Body {
        @Nullable
        Bytes apply(List<@Nullable Bytes> arguments);
    }

    /** A pure function that is non-decreasing in its first argument, so that GROUP BY can use it. */
    public record Monotonic(Pure function) implements Body {}

    /** A function such as {@code now()}, which must be called again each time that the statement runs. */
    @FunctionalInterface
    public non-sealed interface Volatile extends Body {
        Bytes at(FunctionContext moment);
    }

    /** Gives a value for each group of rows. */
    @FunctionalInterface
    public non-sealed interface Aggregate extends Body {
        Accumulator start();
    }

    /** Is written by a user. Keywright checks calls of it, and never runs it. */
    public record UserDefined(String qualifiedName, boolean isAggregate) implements Body {}

    static Signature of(List<CqlType> parameters, CqlType result, Pure body) {
        return new Signature(parameters, result, body);
    }

    /** A function that returns null if any argument is null, or is the empty value of a type such as int. */
    static Signature strict(List<CqlType> parameters, CqlType result, Function<List<Bytes>, @Nullable Bytes> body) {
        return of(parameters, result, arguments -> {
            List<Bytes> present = new ArrayList<>(arguments.size());
            for (int i = 0; i < arguments.size(); i++) {
                Bytes argument = arguments.get(i);
                if (argument == null || meansNothing(parameters.get(i), argument)) {
                    return null;
                }
                present.add(argument);
            }
            return body.apply(present);
        });
    }

    /** A {@link #strict} function of one argument. */
    static Signature unary(CqlType parameter, CqlType result, Function<Bytes, @Nullable Bytes> body) {
        return strict(List.of(parameter), result, arguments -> body.apply(arguments.get(0)));
    }

    static boolean meansNothing(CqlType type, Bytes value) {
        return value.isEmpty() && type instanceof NativeType scalar && !scalar.isString() && scalar != NativeType.BLOB;
    }

    Signature monotonic() {
        return new Signature(parameters, result, new Monotonic((Pure) body));
    }

    String parameterList() {
        return parameters.stream().map(CqlType::toString).collect(joining(", ", "(", ")"));
    }
}
