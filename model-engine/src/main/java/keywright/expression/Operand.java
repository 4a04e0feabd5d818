package keywright.expression;

import java.util.Objects;
import keywright.diagnostics.Refusal;
import keywright.diagnostics.Span;
import keywright.expression.function.Argument;
import keywright.expression.function.Fit;
import keywright.types.CqlType;
import org.jspecify.annotations.Nullable;

/** A term whose names are resolved, but whose type may still depend on what receives it. */
interface Operand extends Argument {
    Span span();

    /** What it is a field, an element or a slice of, if it is one. */
    default @Nullable Operand whole() {
        return null;
    }

    /** The type that it has whatever receives it, if there is one. */
    default @Nullable CqlType exactType() {
        return null;
    }

    @Override
    default @Nullable CqlType preferredType() {
        return exactType();
    }

    @Override
    default Fit fit(CqlType receiver) {
        CqlType type = exactType();
        return type == null ? Fit.NONE : Fit.of(type, receiver);
    }

    /**
     * Settles the type, and records the markers, columns and aggregates in use. It is called once.
     *
     * @param receiver null for a whole selector
     */
    Expression compile(@Nullable Receiver receiver);

    /** Compiles, and refuses a result that does not suit the receiver. */
    default Expression assignTo(Receiver receiver) {
        Expression expression = compile(receiver);
        if (!Fit.of(expression.type(), receiver.type()).suits()) {
            throw receiver.mismatch(
                    span(),
                    "The %s value of %s".formatted(expression.type(), expression.name()),
                    receiver.conversionFrom(expression.type()));
        }
        return expression;
    }

    /** The receiver of an operand that has no type of its own. */
    default Receiver require(@Nullable Receiver receiver) {
        if (receiver == null) {
            throw Refusal.invalid(
                    span(),
                    "The type of this value cannot be inferred here.",
                    "Put a type hint before it, as in (%s) and then the value."
                            .formatted(Objects.toString(preferredType(), "int")));
        }
        return receiver;
    }
}
