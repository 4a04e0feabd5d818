package keywright.storage.records;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads records from JSON: objects one after another, an array of objects, or one object around such an array. */
final class JsonRecords {
    private static final int DEEPEST = 64;

    private final JsonFactory json = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST)
                    .maxStringLength(ColumnCollector.LONGEST_FIELD)
                    .build())
            .build();
    private final FileText text;
    private final ColumnCollector columns;

    private final Map<String, Integer> columnsByKey = new HashMap<>();

    JsonRecords(FileText text, ColumnCollector columns) {
        this.text = text;
        this.columns = columns;
    }

    void read() throws IOException {
        String wrapped = wrappedArray();
        try (JsonParser parser = json.createParser(text.reader())) {
            try {
                if (wrapped == null) {
                    readTopLevel(parser);
                } else {
                    readWrapped(parser, wrapped);
                }
            } catch (JsonProcessingException malformed) {
                throw text.problem("line " + parser.currentLocation().getLineNr() + " " + describe(malformed));
            }
        }
        if (columnsByKey.isEmpty()) {
            throw text.problem("it holds no records.");
        }
    }

    private static String describe(JsonProcessingException malformed) {
        if (malformed instanceof StreamConstraintsException) {
            return String.format(
                    Locale.ROOT,
                    "holds a value of over %,d characters, a number of over %,d, or one nested over %d deep.",
                    ColumnCollector.LONGEST_FIELD,
                    StreamReadConstraints.DEFAULT_MAX_NUM_LEN,
                    DEEPEST);
        }
        if (malformed instanceof JsonEOFException
                || malformed.getOriginalMessage().contains("end-of-input")) {
            return "ends in the middle of a value. The file may be cut off.";
        }
        return "is not JSON. "
                + malformed.getOriginalMessage().replaceAll("(?s)(: enable `| \\(for \\w+ starting).*", "") + ".";
    }

    /** The key of the first array of objects, if the file is a single object that has one. */
    private @Nullable String wrappedArray() throws IOException {
        String key = null;
        try (JsonParser parser = json.createParser(text.start())) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return null;
            }
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                if (parser.nextToken() != JsonToken.START_ARRAY) {
                    parser.skipChildren();
                    continue;
                }
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    key = key == null && parser.hasToken(JsonToken.START_OBJECT) ? name : key;
                    parser.skipChildren();
                }
            }
            return parser.nextToken() == null ? key : null;
        } catch (JsonProcessingException cutOffOrMalformed) {
            return key;
        }
    }

    private void readTopLevel(JsonParser parser) throws IOException {
        while (columns.wantsMore() && parser.nextToken() != null) {
            if (parser.hasToken(JsonToken.START_ARRAY)) {
                readArray(parser);
            } else {
                readRecord(parser);
            }
        }
    }

    private void readWrapped(JsonParser parser, String key) throws IOException {
        columns.note("The records are those in the array \"" + key + "\".");
        parser.nextToken();
        while (columns.wantsMore() && parser.nextToken() == JsonToken.FIELD_NAME) {
            boolean wanted = parser.currentName().equals(key);
            if (parser.nextToken() == JsonToken.START_ARRAY && wanted) {
                readArray(parser);
            } else {
                parser.skipChildren();
            }
        }
        if (columns.wantsMore() && parser.nextToken() != null) {
            throw text.problem("line " + parser.currentLocation().getLineNr() + " follows an object that seemed to"
                    + " hold all the records. Put the records in one array.");
        }
    }

    private void readArray(JsonParser parser) throws IOException {
        while (columns.wantsMore() && parser.nextToken() != JsonToken.END_ARRAY) {
            readRecord(parser);
        }
    }

    private void readRecord(JsonParser parser) throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        if (!parser.hasToken(JsonToken.START_OBJECT)) {
            throw text.problem("line " + line + " holds a value that is not a record. Each must be a JSON object.");
        }
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            int column = columnsByKey.computeIfAbsent(key, heading -> columns.addColumn(heading, true));
            columns.unset(column);
            readValue(parser, column);
        }
        columns.endRecord(line);
    }

    private void readValue(JsonParser parser, int column) throws IOException {
        JsonToken token = parser.nextToken();
        if (token.isStructStart()) {
            char[] compact = compact(parser);
            columns.set(column, compact, 0, compact.length);
        } else if (token != JsonToken.VALUE_NULL) {
            columns.set(column, parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
            if (token != JsonToken.VALUE_STRING) {
                columns.markUnquoted(column);
            }
        }
    }

    /** An array or object as text, in which each number keeps its digits. */
    private char[] compact(JsonParser parser) throws IOException {
        CharArrayWriter copy = new CharArrayWriter();
        try (JsonGenerator generator = json.createGenerator(copy)) {
            int depth = 0;
            do {
                JsonToken token = depth == 0 ? parser.currentToken() : parser.nextToken();
                if (token.isNumeric()) {
                    generator.writeNumber(parser.getText());
                } else {
                    generator.copyCurrentEvent(parser);
                }
                depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
                if (copy.size() > ColumnCollector.LONGEST_FIELD) {
                    throw new StreamConstraintsException("too long");
                }
            } while (depth > 0);
        }
        return copy.toCharArray();
    }
}
