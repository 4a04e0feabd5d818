package keywright.language.expression.function;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import org.jspecify.annotations.Nullable;

/**
 * One call of a function or an operator.
 *
 * @param receiver the type that its result must suit; null in a selector
 * @param partitionKey the types of the partition key of the statement's table, which {@code token} takes
 */
public record CallSite(
        String name,
        List<? extends Argument> arguments,
        @Nullable CqlType receiver,
        List<CqlType> partitionKey) {

    /**
     * Chooses the overload that the arguments suit exactly, or else the only one that they suit at all.
     *
     * @param candidates at least one
     * @param receiverBreaksTies whether operands that could have several types may take that of the receiver
     */
    public Signature choose(List<Signature> candidates, boolean receiverBreaksTies) {
        List<Signature> exact = matches(candidates, Assignability.EXACT);
        if (!exact.isEmpty()) {
            return Collections.max(exact, Comparator.comparingInt(this::naturalness));
        }
        List<Signature> suitable = matches(candidates, Assignability.LOOSE);
        if (suitable.isEmpty()) {
            throw mismatch(candidates);
        }
        return suitable.size() == 1 ? suitable.get(0) : breakTie(suitable, receiverBreaksTies);
    }

    /**
     * Whether Cassandra's choice of overload is unpredictable. An inner operator on bare numbers suits several types
     * exactly, and a node takes the first overload in an identity hash table.
     */
    public boolean isLeftToChance(List<Signature> candidates) {
        return matches(candidates, Assignability.EXACT).stream()
                        .filter(signature -> Numbers.TYPES.containsAll(signature.parameters()))
                        .count()
                > 1;
    }

    private List<Signature> matches(List<Signature> candidates, Assignability wanted) {
        List<Signature> matches = new ArrayList<>();
        for (Signature candidate : candidates) {
            // A single candidate with the wrong result type is returned, since the caller gives a clearer message.
            boolean returnsWell = receiver == null
                    || candidates.size() == 1
                    || Assignability.of(candidate.result(), receiver).suits();
            if (returnsWell && fit(candidate) == wanted) {
                matches.add(candidate);
            }
        }
        return matches;
    }

    /** Prefers the receiver's type, and then the argument's own, so that nothing overflows early. */
    private int naturalness(Signature candidate) {
        int score = 0;
        for (int i = 0; i < arguments.size(); i++) {
            CqlType parameter = candidate.parameters().get(i);
            if (parameter.equals(receiver)) {
                score += 2;
            } else if (parameter.equals(arguments.get(i).preferredType())) {
                score++;
            }
        }
        return score;
    }

    private Assignability fit(Signature candidate) {
        Assignability fit =
                candidate.parameters().size() == arguments.size() ? Assignability.EXACT : Assignability.NONE;
        for (int i = 0; i < arguments.size() && fit.suits(); i++) {
            fit = fit.and(arguments.get(i).fit(candidate.parameters().get(i)));
        }
        return fit;
    }

    private Signature breakTie(List<Signature> suitable, boolean byReceiver) {
        if (byReceiver
                && receiver != null
                && Operators.isOperator(name)
                && arguments.stream().noneMatch(Argument::isMarker)) {
            for (Signature candidate : suitable) {
                if (candidate.parameters().equals(List.of(receiver, receiver))) {
                    return candidate;
                }
            }
        }
        throw new Refusal(
                ErrorCode.AMBIGUOUS_TYPE,
                "%s is ambiguous for %s.".formatted(subject(), argumentTypes()),
                "Say which type is meant with a hint, as in (%s) before the value."
                        .formatted(suitable.get(0).parameters().get(0)));
    }

    private Refusal mismatch(List<Signature> candidates) {
        String goal = receiver == null || candidates.size() == 1 ? "" : " to give " + receiver;
        String advice = Operators.isOperator(name)
                ? "Operators work on numbers; + also joins text, and + and - move a date or a timestamp by a duration."
                : candidates.stream().map(Signature::parameterList).collect(joining(" or ", "It takes ", "."));
        return new Refusal(
                ErrorCode.INVALID_FUNCTION_CALL,
                "%s cannot take %s%s.".formatted(subject(), argumentTypes(), goal),
                advice);
    }

    private String subject() {
        return (Operators.isOperator(name) ? "The operator " : "The function ") + name;
    }

    private String argumentTypes() {
        return arguments.stream()
                .map(argument -> Objects.toString(argument.preferredType(), "?"))
                .collect(joining(", ", "(", ")"));
    }

    /** The type of an argument of a function that takes many types, or else the fallback. */
    CqlType typeOf(int index, @Nullable CqlType fallback) {
        if (index >= arguments.size()) {
            throw new Refusal(
                    ErrorCode.INVALID_FUNCTION_CALL,
                    "%s needs more than %d arguments.".formatted(subject(), arguments.size()),
                    "");
        }
        CqlType preferred = arguments.get(index).preferredType();
        CqlType type = preferred == null ? fallback : preferred;
        if (type == null) {
            throw new Refusal(
                    ErrorCode.AMBIGUOUS_TYPE,
                    "The type of argument %d of %s cannot be inferred.".formatted(index + 1, name),
                    "Put a type hint before it, such as (int).");
        }
        return type;
    }

    Refusal needs(String what) {
        return new Refusal(
                ErrorCode.INVALID_FUNCTION_CALL,
                "%s takes %s, not %s.".formatted(subject(), what, argumentTypes()),
                "");
    }
}
