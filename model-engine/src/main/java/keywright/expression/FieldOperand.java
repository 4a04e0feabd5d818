package keywright.expression;

import java.util.List;
import java.util.Objects;
import keywright.cql.Scope;
import keywright.cql.tree.Name;
import keywright.diagnostics.Refusal;
import keywright.diagnostics.Span;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import keywright.types.CqlType;
import keywright.types.Parts;
import keywright.types.UserType;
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
            throw Refusal.invalid(
                    span,
                    "Only a value of a user type has fields, and this is of type %s."
                            .formatted(Objects.toString(inner.exactType(), "unknown")),
                    "");
        }
        type = user;
        index = Scope.field(user, field);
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
        public @Nullable Bytes evaluate(Frame frame) {
            Bytes value = owner.evaluate(frame);
            return value == null
                    ? null
                    : Parts.components(value, type.fields().size()).get(index);
        }

        @Override
        public List<@Nullable Cell> cells(Frame frame) {
            if (evaluate(frame) == null) {
                return List.of();
            }
            return type.isMultiCell() ? owner.cells(frame).subList(index, index + 1) : owner.cells(frame);
        }
    }
}
