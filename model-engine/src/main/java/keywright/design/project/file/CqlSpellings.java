package keywright.design.project.file;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import keywright.data.model.DataFile;
import keywright.data.model.Unit;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;
import keywright.storage.ByteSize;

/** Names and types are written in the file as CQL writes them. */
final class CqlSpellings {
    private static final Keyspace NO_KEYSPACE =
            new Keyspace(new Identifier("project"), new Replication.Simple(1), List.of());

    /** A type that stands outside any keyspace, and so brings along the user types within it. */
    record TypeWithDefinitions(@Required String type, List<TypeEntry> using) {}

    /** What a {@link DataFile} must have. */
    interface DataFileFields {
        @Required
        String path();
    }

    private CqlSpellings() {}

    static SimpleModule module() {
        return new SimpleModule()
                .setMixInAnnotation(DataFile.class, DataFileFields.class)
                .addSerializer(Identifier.class, ToStringSerializer.instance)
                .addDeserializer(Identifier.class, new NameReader())
                .addKeyDeserializer(Identifier.class, new KeyReader())
                .addSerializer(ByteSize.class, new SizeWriter())
                .addDeserializer(ByteSize.class, new SizeReader())
                .addDeserializer(Double.class, new AmountReader())
                .addSerializer(CqlType.class, new TypeWriter())
                .addDeserializer(CqlType.class, new TypeReader());
    }

    static Identifier identifier(String spelling) {
        String text = spelling.strip();
        boolean quoted = text.length() >= 2 && text.startsWith("\"") && text.endsWith("\"");
        Identifier name = quoted ? Identifier.quoted(text) : Identifier.unquoted(text);
        if (name.text().isEmpty()) {
            throw new Refusal(ErrorCode.INVALID_NAME, "A name cannot be empty.", "");
        }
        return name;
    }

    private static final class NameReader extends JsonDeserializer<Identifier> {
        @Override
        public Identifier deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            return identifier(context.readValue(parser, String.class));
        }
    }

    /** A rate or a share outside a fact may be written as one is, such as {@code "20k/s"} or {@code "5%"}. */
    private static final class AmountReader extends JsonDeserializer<Double> {
        @Override
        public Double deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            if (!parser.hasToken(JsonToken.VALUE_STRING)) {
                return context.readValue(parser, double.class);
            }
            String text = parser.getText();
            return ("share".equals(parser.currentName()) ? Unit.SHARE : Unit.RATE).parse(text);
        }
    }

    private static final class SizeReader extends JsonDeserializer<ByteSize> {
        @Override
        public ByteSize deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            return new ByteSize(Math.round(Unit.BYTES.parse(context.readValue(parser, String.class))));
        }
    }

    /** With a unit, where that loses nothing. */
    private static final class SizeWriter extends JsonSerializer<ByteSize> {
        @Override
        public void serialize(ByteSize size, JsonGenerator json, SerializerProvider provider) throws IOException {
            if (Math.round(Unit.BYTES.parse(size.toString())) == size.bytes()) {
                json.writeString(size.toString().replace(" ", ""));
            } else {
                json.writeNumber(size.bytes());
            }
        }
    }

    private static final class KeyReader extends KeyDeserializer {
        @Override
        public Identifier deserializeKey(String key, DeserializationContext context) {
            return identifier(key);
        }
    }

    private static final class TypeWriter extends JsonSerializer<CqlType> {
        @Override
        public void serialize(CqlType type, JsonGenerator json, SerializerProvider provider) throws IOException {
            List<TypeEntry> definitions = new ArrayList<>();
            collectDefinitions(type, definitions);
            provider.defaultSerializeValue(
                    definitions.isEmpty() ? type.toString() : new TypeWithDefinitions(type.toString(), definitions),
                    json);
        }

        private static void collectDefinitions(CqlType type, List<TypeEntry> definitions) {
            if (type instanceof UserType user
                    && definitions.stream().anyMatch(known -> known.name().equals(user.name()))) {
                return;
            }
            type.innerTypes().forEach(inner -> collectDefinitions(inner, definitions));
            if (type instanceof UserType user) {
                definitions.add(TypeEntry.of(user));
            }
        }
    }

    private static final class TypeReader extends JsonDeserializer<CqlType> {
        @Override
        public CqlType deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            if (!parser.hasToken(JsonToken.START_OBJECT)) {
                return Cql.parseType(context.readValue(parser, String.class), NO_KEYSPACE);
            }
            TypeWithDefinitions written = context.readValue(parser, TypeWithDefinitions.class);
            Keyspace scope = NO_KEYSPACE;
            for (TypeEntry definition : written.using()) {
                scope = definition.addTo(scope);
            }
            return Cql.parseType(written.type(), scope);
        }
    }
}
