package keywright.design.project.file;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Keyspace;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/**
 * A type's fields, or a function's parameters. Their order gives stored values and arguments their meaning, so they are
 * written as a list. Format 1 had an object, whose keys a tool may sort.
 */
@JsonDeserialize(using = TypedNamesEntry.Reader.class)
record TypedNamesEntry(@JsonValue List<Item> items) {
    record Item(@Required Identifier name, @Required String type) {}

    <T> List<T> read(Keyspace keyspace, BiFunction<Identifier, CqlType, T> make) {
        Set<Identifier> seen = new HashSet<>();
        for (Item item : items) {
            if (!seen.add(item.name())) {
                throw new Refusal(ErrorCode.INVALID_NAME, "The name " + item.name() + " is there twice.", "");
            }
        }
        return items.stream()
                .map(item -> make.apply(item.name(), Cql.parseType(item.type(), keyspace)))
                .toList();
    }

    static final class Reader extends JsonDeserializer<TypedNamesEntry> {
        @Override
        public TypedNamesEntry deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            if (!parser.hasToken(JsonToken.START_OBJECT)) {
                JavaType list = context.getTypeFactory().constructCollectionType(List.class, Item.class);
                return new TypedNamesEntry(context.readValue(parser, list));
            }
            JavaType object = context.getTypeFactory().constructType(new TypeReference<Map<Identifier, String>>() {});
            Map<Identifier, String> byName = context.readValue(parser, object);
            return new TypedNamesEntry(byName.entrySet().stream()
                    .map(entry -> new Item(entry.getKey(), entry.getValue()))
                    .toList());
        }

        @Override
        public TypedNamesEntry getNullValue(DeserializationContext context) {
            return new TypedNamesEntry(List.of());
        }
    }
}
