package keywright.data.parsing;

import java.util.ArrayList;
import java.util.List;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.columns.Dictionary;
import org.jspecify.annotations.Nullable;

/**
 * Reads lists, sets and maps of text from bytes, as cqlsh and JSON write them: {@code {'a', 'b'}} or {@code {"a": "b"}}. Empty
 * ones, and those with escapes, are left to {@link CompositeLiteral}.
 */
record CanonicalCollections(CqlType type) {
    private static final int NONE = -1;

    /** Null unless the type is a collection of nothing but text. */
    static @Nullable CanonicalCollections of(CqlType type) {
        return type.isCollection() && type.innerTypes().stream().allMatch(NativeType.TEXT::equals)
                ? new CanonicalCollections(type)
                : null;
    }

    /** Whether a dictionary's text is canonical. */
    boolean takes(Dictionary texts, int code) {
        return split(texts, code, (text, from, to) -> {});
    }

    /** Its value; null if it is not canonical. */
    @Nullable
    Bytes read(Dictionary texts, int code) {
        List<Bytes> parts = new ArrayList<>();
        return split(texts, code, (text, from, to) -> parts.add(Bytes.copyOf(text, from, to)))
                ? CompositeValues.collection(type, parts)
                : null;
    }

    private interface PartTaker {
        void take(byte[] text, int from, int to);
    }

    private boolean split(Dictionary texts, int code, PartTaker parts) {
        byte[] text = texts.array(code);
        int at = texts.offset(code);
        int last = at + texts.length(code) - 1;
        String brackets = type instanceof ListType ? "[]" : "{}";
        if (last <= at || text[at] != brackets.charAt(0) || text[last] != brackets.charAt(1)) {
            return false;
        }
        boolean isKey = type instanceof MapType;
        while (true) {
            int opening = text[at + 1] == ' ' ? at + 2 : at + 1;
            int closing = closingQuote(text, opening, last);
            if (closing == NONE) {
                return false;
            }
            parts.take(text, opening + 1, closing);
            at = closing + 1;
            if (at == last || text[at] != (isKey ? ':' : ',')) {
                return at == last && !isKey;
            }
            isKey = type instanceof MapType && !isKey;
        }
    }

    private static int closingQuote(byte[] text, int opening, int to) {
        byte quote = text[opening];
        int at = quote == '"' || quote == '\'' ? opening + 1 : to;
        while (at < to && text[at] != quote && text[at] != '\\') {
            at++;
        }
        return at < to && text[at] == quote ? at : NONE;
    }
}
