package keywright.language.expression;

import keywright.language.diagnostics.Span;
import keywright.language.expression.function.Assignability;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import org.jspecify.annotations.Nullable;

/** {@code NULL}, which suits every type but counter. */
record NullOperand(Span span) implements Operand {
    @Override
    public Assignability fit(CqlType receiver) {
        return Assignability.looseIf(receiver != NativeType.COUNTER);
    }

    @Override
    public Expression compile(@Nullable Receiver expected) {
        Receiver receiver = require(expected);
        if (!fit(receiver.type()).suits()) {
            throw receiver.mismatch(span, "NULL", "Add a number to it, or DELETE it.");
        }
        return Expression.constant("NULL", receiver.type(), null);
    }
}
