package keywright.language.expression;

import java.util.Objects;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.function.Argument;
import keywright.language.expression.function.Assignability;
import keywright.language.types.CqlType;
import org.jspecify.annotations.Nullable;

/** A term whose names are resolved, but whose type may still depend on what receives it. */
interface Operand extends Argument {
    Span span();

    /** The operand of which this is a field, an element or a slice; null if it is none of those. */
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
    default Assignability fit(CqlType receiver) {
        CqlType type = exactType();
        return type == null ? Assignability.NONE : Assignability.of(type, receiver);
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
        if (!Assignability.of(expression.type(), receiver.type()).suits()) {
            throw receiver.mismatch(
                    span(),
                    "The %s value of %s".formatted(expression.type(), expression.name()),
                    receiver.conversionFrom(expression.type()));
        }
        return expression;
    }

    /** Returns the receiver, or refuses if there is none: an operand without a type of its own takes its receiver's. */
    default Receiver require(@Nullable Receiver receiver) {
        if (receiver == null) {
            throw new Refusal(
                    ErrorCode.AMBIGUOUS_TYPE,
                    span(),
                    "The type of this value cannot be inferred here.",
                    "Put a type hint before it, as in (%s) and then the value."
                            .formatted(Objects.toString(preferredType(), "int")));
        }
        return receiver;
    }
}
