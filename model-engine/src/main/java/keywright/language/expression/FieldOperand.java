package keywright.language.expression;

import java.util.List;
import java.util.Objects;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Name;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.UserType;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import org.jspecify.annotations.Nullable;

/** {@code owner.field}. */
final class FieldOperand implements Operand {
    private final Operand owner;
    private final UserType type;
    private final int index;
    private final Span span;

    FieldOperand(Operand owner, Name field, Span span) {
        this.owner = owner;
        this.span = span;
        Operand inner = owner instanceof CompositeOperand group && group.isParenthesized()
                ? group.parts().get(0)
                : owner;
        if (!(inner.exactType() instanceof UserType user)) {
            throw new Refusal(
                    ErrorCode.TYPE_MISMATCH,
                    span,
                    "Only a value of a user type has fields, and this is of type %s."
                            .formatted(Objects.toString(inner.exactType(), "unknown")),
                    "");
        }
        type = user;
        index = NameResolver.field(user, field);
    }

    @Override
    public Operand whole() {
        return owner;
    }

    @Override
    public Span span() {
        return span;
    }

    @Override
    public CqlType exactType() {
        return type.fields().get(index).type();
    }

    @Override
    public Expression compile(@Nullable Receiver receiver) {
        Expression whole = owner.compile(new Receiver("", type));
        String name = whole.name() + "." + type.fields().get(index).name().text();
        return Expression.derived(name, exactType(), List.of(whole), new Read(whole.evaluator(), type, index));
    }

    private record Read(Evaluator owner, UserType type, int index) implements Evaluator {
        @Override
        public @Nullable Bytes evaluate(EvaluationContext frame) {
            Bytes value = owner.evaluate(frame);
            return value == null
                    ? null
                    : CompositeValues.components(value, type.fields().size()).get(index);
        }

        @Override
        public List<@Nullable Cell> cells(EvaluationContext frame) {
            if (evaluate(frame) == null) {
                return List.of();
            }
            return type.isMultiCell() ? owner.cells(frame).subList(index, index + 1) : owner.cells(frame);
        }
    }
}
