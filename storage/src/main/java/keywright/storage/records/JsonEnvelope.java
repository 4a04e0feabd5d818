package keywright.storage.records;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Tells whether the object that starts a JSON file is a record, or is wrapped around an array of them, as the answer of
 * a web service is. An array is known by its path: the keys that lead to it, with points between them.
 */
final class JsonEnvelope {
    /** The path of the outermost objects themselves. */
    static final String TOP = ".";

    private static final int DEEPEST = 3;
    /** Keys of an array that holds the records, whatever stands beside it. */
    private static final Set<String> PAYLOADS =
            Set.of("data", "records", "results", "result", "rows", "features", "hits", "docs", "documents", "value");
    /** Keys of an array that is about the answer. */
    private static final Set<String> ASIDES = Set.of("errors", "warnings");
    /** Words in the keys of values that are about the answer. */
    private static final List<String> DETAILS = List.of(
            "count",
            "total",
            "page",
            "next",
            "prev",
            "offset",
            "limit",
            "size",
            "cursor",
            "more",
            "status",
            "ok",
            "success",
            "message",
            "version",
            "kind",
            "type",
            "object",
            "schema",
            "export",
            "generated");

    private final List<String> arrays = new ArrayList<>();
    private final List<String> scalars = new ArrayList<>();
    private final boolean isAlone;
    private int members;

    /** Reads the object at which the parser stands, and the token after it. */
    JsonEnvelope(JsonParser parser) throws IOException {
        scan(parser, "", 1);
        isAlone = parser.nextToken() == null;
    }

    private void scan(JsonParser parser, String prefix, int depth) throws IOException {
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            JsonToken value = parser.nextToken();
            members += depth == 1 ? 1 : 0;
            if (value == JsonToken.START_OBJECT && depth < DEEPEST) {
                scan(parser, prefix + key + ".", depth + 1);
            } else if (value == JsonToken.START_ARRAY) {
                scanArray(parser, prefix + key);
            } else if (value.isScalarValue() && depth == 1) {
                scalars.add(ColumnNames.plain(key));
            } else {
                parser.skipChildren();
            }
        }
    }

    /** An empty array counts too if it is named as the records are: the answer then has none. */
    private void scanArray(JsonParser parser, String path) throws IOException {
        JsonToken first = parser.nextToken();
        if (first == JsonToken.START_OBJECT || (first == JsonToken.END_ARRAY && isPayload(path))) {
            arrays.add(path);
        }
        for (JsonToken element = first; element != JsonToken.END_ARRAY; element = parser.nextToken()) {
            parser.skipChildren();
        }
    }

    /** The path of the records; empty if the file leaves a doubt. */
    Optional<String> records() {
        List<String> payloads = arrays.stream().filter(JsonEnvelope::isPayload).toList();
        List<String> others =
                arrays.stream().filter(path -> !ASIDES.contains(lastKey(path))).toList();
        boolean onlyDetails = scalars.stream().allMatch(key -> DETAILS.stream().anyMatch(key::contains));
        if (!isAlone) {
            return payloads.isEmpty() || !onlyDetails ? Optional.of(TOP) : Optional.empty();
        }
        if (arrays.isEmpty()) {
            return scalars.isEmpty() && members > 1 ? Optional.empty() : Optional.of(TOP);
        }
        if (scalars.contains("id") && payloads.isEmpty()) {
            return Optional.of(TOP);
        }
        List<String> likely = payloads.isEmpty() && onlyDetails ? others : payloads;
        return likely.size() == 1 && !scalars.contains("id") ? Optional.of(likely.get(0)) : Optional.empty();
    }

    /** A clause that asks where the records are. */
    String question() {
        String itself = "If the outer object is itself a record, give a single point as the path (--records .).";
        if (arrays.isEmpty()) {
            return "it is one object, with no array of objects in it. Write each record as an object, in an array or"
                    + " on a line of its own. " + itself;
        }
        return "its records could be those in "
                + String.join(" or ", arrays.stream().limit(10).toList())
                + ". Give the path of the array (--records " + arrays.get(0) + "). " + itself;
    }

    private static boolean isPayload(String path) {
        return PAYLOADS.contains(lastKey(path));
    }

    private static String lastKey(String path) {
        return ColumnNames.plain(path.substring(path.lastIndexOf('.') + 1));
    }
}
