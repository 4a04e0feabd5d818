package keywright.expression;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import keywright.cql.Scope;
import keywright.cql.tree.Name;
import keywright.diagnostics.Span;
import keywright.expression.function.Fit;
import keywright.storage.Bytes;
import keywright.types.CqlType;
import keywright.types.Identifier;
import keywright.types.MapType;
import keywright.types.Parts;
import keywright.types.UserType;
import org.jspecify.annotations.Nullable;

/**
 * A literal of a user type, in which fields that are left out are null.
 *
 * @param asMap in a selector, the same braces read as a map whose keys are columns
 */
record FieldsOperand(
        Map<Identifier, Operand> fields, @Nullable Supplier<Operand> asMap, Span span) implements Operand {
    @Override
    public Fit fit(CqlType receiver) {
        if (receiver instanceof UserType type) {
            return Fit.looseIf(type.fields().stream().allMatch(field -> {
                Operand value = fields.get(field.name());
                return value == null || value.fit(field.type()).suits();
            }));
        }
        return asMap != null && receiver instanceof MapType ? asMap.get().fit(receiver) : Fit.NONE;
    }

    @Override
    public Expression compile(@Nullable Receiver expected) {
        Receiver receiver = require(expected);
        if (receiver.type() instanceof UserType type) {
            return compile(receiver.name(), type);
        }
        if (asMap != null && receiver.type() instanceof MapType) {
            return asMap.get().compile(receiver);
        }
        throw receiver.mismatch(span, "A literal with named fields", Shape.adviceFor(receiver.type()));
    }

    private Expression compile(String owner, UserType type) {
        List<Expression> values = new ArrayList<>();
        type.fields().forEach(field -> values.add(Expression.constant("NULL", field.type(), null)));
        // A column that is named after this literal has its fields in the order of Cassandra's hash map of their bytes.
        Map<ByteBuffer, List<String>> spelled = new HashMap<>();
        fields.forEach((name, operand) -> {
            int index = Scope.field(type, new Name(name, operand.span()));
            String path = owner.isEmpty() ? name.text() : owner + "." + name.text();
            values.set(
                    index,
                    operand.assignTo(new Receiver(path, type.fields().get(index).type())));
            spelled.put(
                    Bytes.utf8(name.text()).buffer(),
                    List.of(name.text(), values.get(index).name()));
        });
        String name = Shape.ENTRIES.spell(
                spelled.values().stream().flatMap(List::stream).toList());
        return Expression.derived(name, type, values, frame -> Parts.tuple(frame.evaluate(values)));
    }
}
