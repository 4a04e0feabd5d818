package keywright.language.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.SpellingSuggestions;
import keywright.language.expression.function.CallSite;
import keywright.language.expression.function.NativeFunction;
import keywright.language.expression.function.Signature;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Routine;
import keywright.language.schema.UserAggregate;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * The name in a call, and the functions that it may mean.
 *
 * @param mayBeBuiltin whether it has no keyspace, or {@code system}
 * @param keyspace where to look for functions of the user's
 */
record Callee(String name, boolean mayBeBuiltin, @Nullable Keyspace keyspace) {
    private static final String SYSTEM = "system";
    private static final String CAST = "cast_as_";

    /** In Cassandra's own spelling. */
    private static final Map<String, String> OPERATORS =
            Map.of("+", "_add", "-", "_substract", "*", "_multiply", "/", "_divide", "%", "_modulo");

    static Callee builtin(String name) {
        return new Callee(name, true, null);
    }

    static Callee named(QualifiedName name, @Nullable Keyspace keyspace) {
        Name qualifier = name.keyspace();
        return new Callee(
                name.identifier().text(),
                qualifier == null || qualifier.identifier().text().equals(SYSTEM),
                keyspace);
    }

    boolean isBuiltin(String builtin) {
        return mayBeBuiltin && name.equals(builtin);
    }

    boolean takesCollection() {
        return mayBeBuiltin && NativeFunction.takesCollection(name);
    }

    Signature resolve(CallSite call, boolean receiverBreaksTies) {
        return call.choose(candidates(call), receiverBreaksTies);
    }

    boolean isLeftToChance(CallSite call) {
        return call.isLeftToChance(candidates(call));
    }

    private List<Signature> candidates(CallSite call) {
        List<Signature> candidates = userDefined();
        if (mayBeBuiltin) {
            candidates.addAll(NativeFunction.candidates(call));
        }
        if (candidates.isEmpty()) {
            throw new Refusal(ErrorCode.UNKNOWN_FUNCTION, "There is no function named " + name + ".", advice());
        }
        return candidates;
    }

    private String advice() {
        return switch (name) {
            case "dateof" -> "Cassandra 5.0 removed it: use to_timestamp.";
            case "unixtimestampof" -> "Cassandra 5.0 removed it: use to_unix_timestamp.";
            case "size", "cardinality" -> "The size of a collection is collection_count.";
            case "upper", "lower", "length", "substring", "trim", "coalesce" ->
                "Cassandra 5.0 has none like it: work it out in the application, or store it in a column of its own.";
            default -> SpellingSuggestions.advice(name, List.of(NativeFunction.values()), "");
        };
    }

    private List<Signature> userDefined() {
        List<Signature> signatures = new ArrayList<>();
        if (keyspace == null) {
            return signatures;
        }
        String qualified = keyspace.name().text() + "." + name;
        for (Routine routine : keyspace.routines(new Identifier(name))) {
            Signature.Body body = new Signature.UserDefined(qualified, routine instanceof UserAggregate);
            signatures.add(new Signature(routine.parameterTypes(), routine.returnType(), body));
        }
        return signatures;
    }

    /** What Cassandra calls the result column of a call. */
    String columnName(Signature signature, List<String> arguments) {
        if (signature.body() instanceof Signature.UserDefined user) {
            return user.qualifiedName() + LiteralKind.PARENTHESES.spell(arguments);
        }
        if (name.length() == 1) {
            return arguments.size() == 1 ? name + arguments.get(0) : String.join(" " + name + " ", arguments);
        }
        if (name.startsWith(CAST)) {
            return "cast(" + arguments.get(0) + " as " + signature.result() + ")";
        }
        return name.equals("count_rows") ? "count" : qualifiedName() + LiteralKind.PARENTHESES.spell(arguments);
    }

    String qualifiedName() {
        return SYSTEM + "." + functionName();
    }

    /** An operator too is a function, and has a name. */
    String functionName() {
        return OPERATORS.getOrDefault(name, name);
    }
}
