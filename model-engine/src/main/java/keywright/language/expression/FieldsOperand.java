package keywright.language.expression;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Name;
import keywright.language.diagnostics.Span;
import keywright.language.expression.function.Assignability;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.MapType;
import keywright.language.types.UserType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A literal of a user type, in which fields that are left out are null.
 *
 * @param asMap in a selector, the same braces read as a map whose keys are columns
 */
record FieldsOperand(
        Map<Identifier, Operand> fields, @Nullable Supplier<Operand> asMap, Span span) implements Operand {
    @Override
    public Assignability fit(CqlType receiver) {
        if (receiver instanceof UserType type) {
            return Assignability.looseIf(type.fields().stream().allMatch(field -> {
                Operand value = fields.get(field.name());
                return value == null || value.fit(field.type()).suits();
            }));
        }
        return asMap != null && receiver instanceof MapType ? asMap.get().fit(receiver) : Assignability.NONE;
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
        throw receiver.mismatch(span, "A literal with named fields", LiteralKind.adviceFor(receiver.type()));
    }

    private Expression compile(String owner, UserType type) {
        List<Expression> values = new ArrayList<>();
        type.fields().forEach(field -> values.add(Expression.constant("NULL", field.type(), null)));
        // In the name of a result column, Cassandra lists this literal's fields in the order of its hash map.
        Map<ByteBuffer, List<String>> spelled = new HashMap<>();
        fields.forEach((name, operand) -> {
            int index = NameResolver.field(type, new Name(name, operand.span()));
            String path = owner.isEmpty() ? name.text() : owner + "." + name.text();
            values.set(
                    index,
                    operand.assignTo(new Receiver(path, type.fields().get(index).type())));
            spelled.put(
                    Bytes.utf8(name.text()).buffer(),
                    List.of(name.text(), values.get(index).name()));
        });
        String name = LiteralKind.ENTRIES.spell(
                spelled.values().stream().flatMap(List::stream).toList());
        return Expression.derived(name, type, values, frame -> CompositeValues.tuple(frame.evaluate(values)));
    }
}
