package keywright.design.edits;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import keywright.language.diagnostics.Span;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.JsonInput;
import keywright.language.types.JsonOutput;
import keywright.language.types.UserType;
import keywright.text.splice.Splices;
import org.jspecify.annotations.Nullable;

/** Renames the columns and fields that are the keys of a JSON text. A text that is not JSON stays as it is. */
final class JsonKeys {
    private static final JsonFactory JSON = new JsonFactory();

    private final String json;
    private final NewNames names;
    private final Splices splices;

    private interface Reading {
        void from(JsonParser parser) throws IOException;
    }

    JsonKeys(String json, NewNames names) {
        this.json = json;
        this.names = names;
        splices = new Splices(json);
    }

    String ofRow() {
        return after(parser -> members(parser, names::ofColumn, names::typeOf));
    }

    String ofValue(@Nullable CqlType type) {
        return after(parser -> value(parser, type));
    }

    private String after(Reading reading) {
        try (JsonParser parser = JSON.createParser(json)) {
            parser.nextToken();
            reading.from(parser);
            return splices.apply();
        } catch (IOException malformed) {
            return json;
        }
    }

    private void value(JsonParser parser, @Nullable CqlType type) throws IOException {
        if (parser.isExpectedStartArrayToken()) {
            for (int position = 0; parser.nextToken() != JsonToken.END_ARRAY; position++) {
                value(parser, ComponentTypes.item(type, position));
            }
        } else if (type instanceof UserType user) {
            members(parser, field -> names.ofField(user, field), field -> ComponentTypes.field(user, field));
        } else {
            members(parser, key -> key, key -> ComponentTypes.value(type));
        }
    }

    private void members(
            JsonParser parser, UnaryOperator<Identifier> newName, Function<Identifier, @Nullable CqlType> typeOf)
            throws IOException {
        if (!parser.isExpectedStartObjectToken()) {
            return;
        }
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            Identifier name = JsonInput.name(parser.currentName());
            Identifier wanted = newName.apply(name);
            if (!wanted.equals(name)) {
                splices.replace(keyAt(parser), JsonOutput.key(wanted.text()));
            }
            parser.nextToken();
            value(parser, typeOf.apply(name));
        }
    }

    /** The parser tells where a key starts, and not where it ends. */
    private Span keyAt(JsonParser parser) {
        int start = (int) parser.currentTokenLocation().getCharOffset();
        int end = start + 1;
        while (json.charAt(end) != '"') {
            end += json.charAt(end) == '\\' ? 2 : 1;
        }
        return new Span(start, end + 1, 0, 0);
    }
}
