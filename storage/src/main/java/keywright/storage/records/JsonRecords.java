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
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import keywright.storage.StorageException;

/** Reads records from JSON: objects one after another, an array of objects, or objects around such an array. */
final class JsonRecords {
    private static final int DEEPEST = 64;

    /** In such a file each line is a record, even if there is only one. */
    private static final Pattern NAMED_AS_LINES = Pattern.compile("(?is).*\\.(jsonl|ndjson|jsonlines)(\\.\\w+)?");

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
    private RecordBatch batch = new RecordBatch();

    JsonRecords(FileText text, ColumnCollector columns) {
        this.text = text;
        this.columns = columns;
    }

    void read(FileLayout layout) throws IOException {
        String path = layout.records() != null ? layout.records() : findRecords();
        try (JsonParser parser = json.createParser(text.reader())) {
            try {
                while (wantsMore() && parser.nextToken() != null) {
                    readOutermost(parser, path);
                }
            } catch (JsonProcessingException malformed) {
                throw problem(parser, describe(malformed));
            }
        }
        columns.add(List.of(batch), text.shareRead());
    }

    private boolean wantsMore() {
        return batch.size() < columns.room();
    }

    private StorageException problem(JsonParser parser, String clause) {
        return text.problem("line " + parser.currentLocation().getLineNr() + " " + clause);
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

    /** Looks through the file's first object, which may be all of it, with a reader of its own. */
    private String findRecords() throws IOException {
        if (NAMED_AS_LINES.matcher(text.file().toString()).matches()) {
            return JsonEnvelope.TOP;
        }
        try (FileText again = FileText.open(text.file(), text.charset().name());
                JsonParser parser = json.createParser(again.reader())) {
            try {
                if (parser.nextToken() != JsonToken.START_OBJECT) {
                    return JsonEnvelope.TOP;
                }
                JsonEnvelope envelope = new JsonEnvelope(parser);
                String path = envelope.records().orElseThrow(() -> text.problem(envelope.question()));
                if (!path.equals(JsonEnvelope.TOP)) {
                    columns.note("The records are those in the array \"" + path + "\" (--records).");
                }
                return path;
            } catch (JsonProcessingException malformed) {
                throw problem(parser, describe(malformed));
            }
        }
    }

    private void readOutermost(JsonParser parser, String path) throws IOException {
        if (!path.equals(JsonEnvelope.TOP)) {
            if (!parser.hasToken(JsonToken.START_OBJECT) || !readWithin(parser, path)) {
                throw problem(parser, "ends a value that has no array \"" + path + "\" (--records).");
            }
        } else if (parser.hasToken(JsonToken.START_ARRAY)) {
            readArray(parser);
        } else {
            readRecord(parser);
        }
    }

    /** Reads the array at a path within an object, and says whether there is one. */
    private boolean readWithin(JsonParser parser, String path) throws IOException {
        boolean found = false;
        while (wantsMore() && parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            JsonToken value = parser.nextToken();
            if (value == JsonToken.START_ARRAY && path.equals(key)) {
                readArray(parser);
                found = true;
            } else if (value == JsonToken.START_OBJECT && path.startsWith(key + ".")) {
                found |= readWithin(parser, path.substring(key.length() + 1));
            } else {
                parser.skipChildren();
            }
        }
        return found;
    }

    private void readArray(JsonParser parser) throws IOException {
        while (wantsMore() && parser.nextToken() != JsonToken.END_ARRAY) {
            readRecord(parser);
        }
    }

    private void readRecord(JsonParser parser) throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        if (!parser.hasToken(JsonToken.START_OBJECT)) {
            throw text.problem("line " + line + " holds a value that is not a record. Each must be a JSON object.");
        }
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            int column = columns.column(key, key);
            batch.unset(column);
            readValue(parser, column);
        }
        batch.endRecord(line);
        if (batch.isFull()) {
            columns.add(List.of(batch), text.shareRead());
            batch = new RecordBatch();
        }
    }

    private void readValue(JsonParser parser, int column) throws IOException {
        JsonToken token = parser.nextToken();
        if (token.isStructStart()) {
            char[] compact = compact(parser);
            batch.set(column, compact, 0, compact.length);
        } else if (token != JsonToken.VALUE_NULL) {
            batch.set(column, parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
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
