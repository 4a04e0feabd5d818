package keywright.language.cql;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/**
 * The value of another vendor's option. Cassandra's grammar cannot read all of these, so one is taken as a row of tokens
 * whose brackets match, and which cannot end the statement that it is written into.
 */
public final class VendorValue {
    private static final int DEEPEST = 20;
    private static final String OPENING = "({[";
    private static final String CLOSING = ")}]";
    private static final Set<String> SEPARATORS = Set.of(",", ":");

    private final List<String> tokens;

    private VendorValue(List<String> tokens) {
        this.tokens = tokens;
    }

    /** Throws a {@link Refusal} if the text could be read as more than a value. */
    public static VendorValue of(String text) {
        List<String> tokens = new ArrayList<>();
        int depth = 0;
        // A quote or a comment that is left open would swallow this semicolon.
        String closed = text + "\n;";
        for (Lexeme lexeme : Cql.lexemes(closed)) {
            String token = lexeme.span().textIn(closed);
            depth += nesting(token);
            if (depth < 0 || depth > DEEPEST || lexeme.kind() == Lexeme.Kind.STRAY || token.equalsIgnoreCase("AND")) {
                throw notAValue(text);
            }
            if (lexeme.kind() != Lexeme.Kind.COMMENT) {
                tokens.add(token);
            }
        }
        if (depth > 0 || tokens.size() < 2 || tokens.indexOf(";") != tokens.size() - 1) {
            throw notAValue(text);
        }
        return new VendorValue(List.copyOf(tokens.subList(0, tokens.size() - 1)));
    }

    private static Refusal notAValue(String text) {
        return new Refusal(
                ErrorCode.INVALID_OPTION,
                "'" + text + "' is not the value of one option.",
                "Write it as CQL, such as {'enabled': false}.");
    }

    private static int nesting(String token) {
        return token.length() != 1 ? 0 : OPENING.contains(token) ? 1 : CLOSING.contains(token) ? -1 : 0;
    }

    /** A map with the other's entries in place of those that have their keys. */
    public VendorValue withEntries(VendorValue other) {
        if (!isMap() || !other.isMap()) {
            return other;
        }
        Map<String, VendorValue> entries = entries();
        entries.putAll(other.entries());
        return map(entries);
    }

    /** A map without the other's keys. */
    public VendorValue withoutEntries(VendorValue other) {
        Map<String, VendorValue> entries = entries();
        entries.keySet().removeAll(other.entries().keySet());
        return map(entries);
    }

    /** Whether two values differ at most in the order of a map's entries, in quotes, or in the case of a boolean. */
    public boolean meansTheSameAs(VendorValue other) {
        return meaning().equals(other.meaning());
    }

    private String meaning() {
        if (!isMap()) {
            String text = toString().replaceAll("(?s)^'(.*)'$", "$1");
            return text.matches("(?i)true|false") ? text.toLowerCase(Locale.ROOT) : text;
        }
        Map<String, String> sorted = new TreeMap<>();
        entries().forEach((key, value) -> sorted.put(key, value.meaning()));
        return sorted.toString();
    }

    private boolean isMap() {
        return !tokens.isEmpty() && tokens.get(0).equals("{");
    }

    private Map<String, VendorValue> entries() {
        Map<String, VendorValue> entries = new LinkedHashMap<>();
        int start = 1;
        int depth = 0;
        for (int i = 1; isMap() && i < tokens.size(); i++) {
            depth += nesting(tokens.get(i));
            if (depth < 0 || (depth == 0 && tokens.get(i).equals(","))) {
                if (i > start) {
                    entries.put(tokens.get(start), new VendorValue(tokens.subList(Math.min(start + 2, i), i)));
                }
                start = i + 1;
            }
        }
        return entries;
    }

    private static VendorValue map(Map<String, VendorValue> entries) {
        return of(entries.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + entry.getValue())
                .collect(joining(", ", "{", "}")));
    }

    /** The tokens as written, on one line and without comments. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < tokens.size(); i++) {
            String token = tokens.get(i);
            boolean joined =
                    i == 0 || nesting(tokens.get(i - 1)) > 0 || nesting(token) < 0 || SEPARATORS.contains(token);
            text.append(joined ? "" : " ").append(token);
        }
        return text.toString();
    }
}
