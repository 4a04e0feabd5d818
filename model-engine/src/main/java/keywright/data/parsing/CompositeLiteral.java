package keywright.data.parsing;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A value that holds others, as cqlsh writes it ({@code {'a': [1, 2]}}) or as JSON, before its type is known. */
sealed interface CompositeLiteral {
    /** A number, a word or a string, without its quotes. */
    record Scalar(String text, boolean quoted) implements CompositeLiteral {
        boolean isNull() {
            return !quoted && (text.isEmpty() || text.equalsIgnoreCase("null") || text.equals("None"));
        }
    }

    /**
     * Values between brackets.
     *
     * @param opening <code>[</code>, <code>{</code> or <code>(</code>
     * @param keys one for each value of a map or a user type, and else none
     */
    record Group(char opening, List<CompositeLiteral> keys, List<CompositeLiteral> values)
            implements CompositeLiteral {}

    /** The literal that is the whole of a text, or null if there is none. */
    static @Nullable CompositeLiteral parse(String text) {
        return new Parser(text).whole();
    }

    /** Reads by recursive descent. A method gives null when the text is malformed. */
    final class Parser {
        private static final int DEEPEST = 64;
        private static final String OPENING = "[{(";
        private static final String CLOSING = "]})";

        /** cqlsh puts no quotes around a time, whose colons therefore end no key. */
        private static final Pattern TIME = Pattern.compile("\\d\\d:\\d\\d:\\d\\d");

        private final String text;
        private int at;

        private Parser(String text) {
            this.text = text;
        }

        private @Nullable CompositeLiteral whole() {
            CompositeLiteral value = value(0, false);
            skipSpaces();
            return at == text.length() ? value : null;
        }

        private @Nullable CompositeLiteral value(int depth, boolean mayBeKey) {
            skipSpaces();
            if (at == text.length() || depth > DEEPEST) {
                return null;
            }
            char first = text.charAt(at);
            if (OPENING.indexOf(first) >= 0) {
                at++;
                return group(first, depth + 1);
            }
            return first == '\'' || first == '"' ? string(first) : word(mayBeKey);
        }

        private @Nullable Group group(char opening, int depth) {
            char closing = CLOSING.charAt(OPENING.indexOf(opening));
            List<CompositeLiteral> keys = new ArrayList<>();
            List<CompositeLiteral> values = new ArrayList<>();
            while (!skip(closing)) {
                CompositeLiteral item = values.isEmpty() || skip(',') ? value(depth, opening == '{') : null;
                if (item != null && skip(':')) {
                    keys.add(item);
                    item = value(depth, false);
                }
                if (item == null) {
                    return null;
                }
                values.add(item);
            }
            return keys.isEmpty() || keys.size() == values.size() ? new Group(opening, keys, values) : null;
        }

        private Scalar word(boolean mayBeKey) {
            int start = at;
            if (mayBeKey && text.startsWith(":", at + 2)) {
                Matcher time = TIME.matcher(text).region(at, text.length());
                at = time.lookingAt() ? time.end() : at;
            }
            String enders = mayBeKey ? ",]}):" : ",]})";
            while (at < text.length() && enders.indexOf(text.charAt(at)) < 0) {
                at++;
            }
            return new Scalar(text.substring(start, at).strip(), false);
        }

        /** CQL writes a quote twice, and JSON has escapes that start with a backslash. */
        private @Nullable Scalar string(char quote) {
            int start = ++at;
            while (at < text.length() && text.charAt(at) != quote && text.charAt(at) != '\\') {
                at++;
            }
            boolean doubled = at + 1 < text.length() && text.charAt(at + 1) == quote;
            if (at < text.length() && text.charAt(at) == quote && !doubled) {
                return new Scalar(text.substring(start, at++), true);
            }
            StringBuilder content = new StringBuilder().append(text, start, at);
            while (at < text.length()) {
                char character = text.charAt(at++);
                if (character == quote && (at == text.length() || text.charAt(at) != quote)) {
                    return new Scalar(content.toString(), true);
                }
                at += character == quote ? 1 : 0;
                content.append(character == '\\' && quote == '"' && at < text.length() ? escaped() : character);
            }
            return null;
        }

        private char escaped() {
            char letter = text.charAt(at++);
            if (letter == 'u'
                    && at + 4 <= text.length()
                    && text.substring(at, at + 4).chars().allMatch(HexFormat::isHexDigit)) {
                at += 4;
                return (char) HexFormat.fromHexDigits(text, at - 4, at);
            }
            int control = "nrtbf".indexOf(letter);
            return control < 0 ? letter : "\n\r\t\b\f".charAt(control);
        }

        private boolean skip(char expected) {
            skipSpaces();
            boolean found = at < text.length() && text.charAt(at) == expected;
            at += found ? 1 : 0;
            return found;
        }

        private void skipSpaces() {
            while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
                at++;
            }
        }
    }
}
