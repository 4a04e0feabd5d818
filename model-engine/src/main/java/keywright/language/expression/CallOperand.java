package keywright.language.expression;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.FailedCall;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.Expression.Needs;
import keywright.language.expression.function.Assignability;
import keywright.language.expression.function.CallSite;
import keywright.language.expression.function.NativeFunction;
import keywright.language.expression.function.Signature;
import keywright.language.schema.Column;
import keywright.language.types.CqlType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A call of a function, an aggregate or an operator. In a selector its arguments alone choose the overload; in a term
 * the receiver has a say as well.
 */
final class CallOperand implements Operand {
    private final CompilationContext context;
    private final Callee callee;
    private final List<Operand> arguments;
    private final Span span;
    private final @Nullable Signature selected;
    // Cached, because every overload of an outer call asks about this call, which would take exponential time when
    // calls nest.
    private final Map<CqlType, Assignability> fits = new HashMap<>();
    private boolean typeSought;
    private @Nullable CqlType ownType;

    CallOperand(CompilationContext context, Callee callee, List<Operand> arguments, TermPosition dialect, Span span) {
        this.context = context;
        this.callee = callee;
        this.arguments = arguments;
        this.span = span;
        selected = dialect == TermPosition.SELECTOR ? resolve(null) : null;
    }

    @Override
    public Span span() {
        return span;
    }

    private CallSite site(@Nullable CqlType receiver) {
        return new CallSite(
                callee.name(),
                arguments,
                receiver,
                context.table().partitionKey().stream().map(Column::type).toList());
    }

    private Signature resolve(@Nullable Receiver receiver) {
        CallSite site = site(receiver == null ? null : receiver.type());
        return Refusal.at(span, () -> callee.resolve(site, receiver != null && !context.isDescending(receiver.name())));
    }

    /** The overload for a receiver, if there is one. Why there is none is left for {@link #compile} to say. */
    private Optional<Signature> attempt(@Nullable CqlType receiver) {
        try {
            return Optional.of(callee.resolve(site(receiver), true));
        } catch (Refusal unresolved) {
            return Optional.empty();
        }
    }

    @Override
    public @Nullable CqlType exactType() {
        if (!typeSought) {
            ownType = selected != null
                    ? selected.result()
                    : attempt(null).map(Signature::result).orElse(null);
            typeSought = true;
        }
        return ownType;
    }

    @Override
    public Assignability fit(CqlType receiver) {
        return selected != null
                ? Assignability.of(selected.result(), receiver)
                : fits.computeIfAbsent(receiver, this::fitAsTerm);
    }

    /** As in Cassandra, a call counts as assignable if its function is generic or has no overload for the receiver. */
    private Assignability fitAsTerm(CqlType receiver) {
        return attempt(receiver)
                .filter(signature -> !NativeFunction.isGeneric(callee.name()))
                .map(signature -> Assignability.asDeclared(signature.result(), receiver))
                .orElse(Assignability.LOOSE);
    }

    @Override
    public Expression compile(@Nullable Receiver receiver) {
        Signature signature = selected != null ? selected : resolve(receiver);
        refuseDescendingColumns();
        List<Expression> inputs = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            String parameter = "arg" + i + "(" + callee.qualifiedName() + ")";
            inputs.add(arguments
                    .get(i)
                    .assignTo(new Receiver(parameter, signature.parameters().get(i))));
        }
        String name = callee.columnName(signature, Expression.names(inputs));
        if (isLeftToChance(receiver)) {
            context.warn("Cassandra works out arithmetic on several bare numbers in a type that it picks by chance, so"
                    + " it may overflow or refuse: 60 * 60 * 24 can give an int 384. Write the result out, or give"
                    + " each number a type hint, as in (int) 60.");
        }
        boolean freezes =
                selected == null && receiver != null && !receiver.type().isMultiCell();
        CqlType type = freezes ? signature.result().freeze() : signature.result();
        try {
            return Refusal.at(span, () -> apply(name, type, signature, inputs));
        } catch (Refusal refusal) {
            if (selected != null || refusal.diagnostic().kind() != Diagnostic.Kind.FAILED) {
                throw refusal;
            }
            // Cassandra computes a term only as it runs the statement, so every other fault comes first.
            return new Expression(name, type, Needs.CLOCK, frame -> {
                throw refusal;
            });
        }
    }

    private boolean isLeftToChance(@Nullable Receiver receiver) {
        return selected == null && callee.isLeftToChance(site(receiver == null ? null : receiver.type()));
    }

    private void refuseDescendingColumns() {
        if (callee.takesCollection()
                && arguments.get(0) instanceof ColumnOperand value
                && context.isDescending(value.column().name().text())) {
            throw new Refusal(
                    ErrorCode.INVALID_FUNCTION_CALL,
                    span,
                    "Cassandra's " + callee.name() + " does not take a descending clustering column.",
                    "Select the whole collection.");
        }
        boolean infersType = NativeFunction.isGeneric(callee.name()) || callee.isBuiltin("count");
        if (infersType && arguments.stream().anyMatch(this::isPartOfDescendingColumn)) {
            throw new Refusal(
                    ErrorCode.INVALID_FUNCTION_CALL,
                    span,
                    "Cassandra's " + callee.name() + " does not take a part of a descending clustering column.",
                    "Say the part's type before it, in parentheses.");
        }
    }

    private boolean isPartOfDescendingColumn(Operand argument) {
        Operand whole = argument.whole();
        if (whole instanceof ColumnOperand value) {
            return context.isDescending(value.column().name().text());
        }
        return whole != null && isPartOfDescendingColumn(whole);
    }

    @Override
    public Expression assignTo(Receiver receiver) {
        Expression expression = Operand.super.assignTo(receiver);
        if (selected == null
                && !Assignability.asDeclared(expression.type(), receiver.type()).suits()) {
            throw receiver.mismatch(span, "The frozen result of " + callee.name(), "Write the elements out.");
        }
        return expression;
    }

    private Expression apply(String name, CqlType type, Signature signature, List<Expression> inputs) {
        Signature.Body body = signature.body();
        Supplier<FailedCall> call = () -> new FailedCall("system", callee.functionName(), typeNames(signature));
        if (body instanceof Signature.Pure function) {
            return Expression.derived(name, type, inputs, new Application(function, inputs, false, call));
        }
        if (body instanceof Signature.Monotonic monotonic) {
            return Expression.derived(name, type, inputs, new Application(monotonic.function(), inputs, true, call));
        }
        if (body instanceof Signature.Volatile function) {
            return new Expression(
                    name,
                    type,
                    Needs.CLOCK,
                    frame -> function.at(frame.bindings().moment()));
        }
        if (body instanceof Signature.Aggregate aggregate) {
            requirePlaceForAggregate(inputs);
            Evaluator argument = inputs.isEmpty()
                    ? new Evaluator.Constant(Bytes.EMPTY)
                    : inputs.get(0).evaluator();
            int index = context.add(new Aggregation(aggregate, argument));
            return new Expression(
                    name,
                    type,
                    Needs.GROUP,
                    frame -> frame.aggregates().get(index).result());
        }
        return neverRun(name, type, signature, inputs);
    }

    private Expression neverRun(String name, CqlType type, Signature signature, List<Expression> inputs) {
        Signature.UserDefined function = (Signature.UserDefined) signature.body();
        FailedCall call =
                new FailedCall(requireNonNull(callee.keyspace()).name().text(), callee.name(), typeNames(signature));
        Refusal refusal = new Refusal(new Diagnostic(
                ErrorCode.FUNCTION_FAILED,
                Span.NONE,
                function.qualifiedName() + " is user-defined, and Keywright never runs a user's code.",
                "The call is valid; run it on a cluster to see its result.",
                call));
        Needs needs = Collections.max(List.of(Needs.CLOCK, Needs.ofAll(inputs)));
        if (function.isAggregate()) {
            requirePlaceForAggregate(inputs);
            needs = Needs.GROUP;
            context.add(new Aggregation(
                    () -> {
                        throw refusal;
                    },
                    new Evaluator.Constant(null)));
        }
        return new Expression(name, type, needs, frame -> {
            throw refusal;
        });
    }

    private static List<String> typeNames(Signature signature) {
        return signature.parameters().stream().map(CqlType::toString).toList();
    }

    private void requirePlaceForAggregate(List<Expression> inputs) {
        if (selected == null) {
            throw new Refusal(
                    ErrorCode.INVALID_FUNCTION_CALL,
                    "The aggregate " + callee.name() + " can be used only after SELECT.",
                    "");
        }
        if (Needs.ofAll(inputs) == Needs.GROUP) {
            throw new Refusal(
                    ErrorCode.INVALID_FUNCTION_CALL,
                    "An aggregate cannot take the result of another.",
                    "Select the inner one alone.");
        }
    }

    private record Application(
            Signature.Pure function, List<Expression> inputs, boolean keepsOrder, Supplier<FailedCall> call)
            implements Evaluator {
        @Override
        public @Nullable Bytes evaluate(EvaluationContext frame) {
            List<@Nullable Bytes> values = frame.evaluate(inputs);
            try {
                return function.apply(values);
            } catch (Refusal refusal) {
                throw new Refusal(refusal.diagnostic().in(call.get()));
            }
        }

        @Override
        public boolean isMonotonic() {
            return keepsOrder
                    && inputs.get(0).evaluator().isMonotonic()
                    && inputs.stream()
                            .skip(1)
                            .allMatch(input -> input.needs() == Needs.NOTHING || input.needs() == Needs.MARKER);
        }
    }
}
