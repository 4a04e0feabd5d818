package keywright.language.expression;

import java.util.List;
import java.util.Objects;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.function.Casts;
import keywright.language.types.CqlType;
import org.jspecify.annotations.Nullable;

/** {@code CAST(operand AS type)}, which is a call of the function {@code cast_as_type}. */
record CastOperand(CompilationContext context, Term.Cast term, Operand operand, TermPosition dialect)
        implements Operand {
    @Override
    public Span span() {
        return term.span();
    }

    @Override
    public CqlType exactType() {
        return term.type();
    }

    @Override
    public Expression compile(@Nullable Receiver receiver) {
        if (dialect == TermPosition.SELECTOR && (operand.exactType() == null || changesNothing())) {
            return operand.compile(null);
        }
        if (!term.target().spelling().equals(term.type().toString())) {
            throw new Refusal(
                    ErrorCode.TYPE_MISMATCH,
                    span(),
                    "Cassandra has no cast to " + term.target().spelling() + ".",
                    "Cast to " + term.type() + ", which is the same type.");
        }
        if (Casts.to(term.type()).stream()
                .noneMatch(cast -> operand.fit(cast.parameters().get(0)).suits())) {
            throw new Refusal(
                    ErrorCode.TYPE_MISMATCH,
                    span(),
                    "%s cannot be cast to %s."
                            .formatted(Objects.toString(operand.preferredType(), "This value"), term.type()),
                    "CAST converts among numbers, from timeuuid, timestamp and date to the last two, and from most other scalars to text.");
        }
        Callee function = Callee.builtin("cast_as_" + term.type());
        return new CallOperand(context, function, List.of(operand), dialect, span()).compile(receiver);
    }

    private boolean changesNothing() {
        boolean descending = term.operand() instanceof Term.ColumnValue value
                && context.isDescending(value.column().text());
        return operand.exactType() == term.type() && !descending;
    }
}
