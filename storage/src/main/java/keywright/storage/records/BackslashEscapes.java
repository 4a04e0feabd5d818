package keywright.storage.records;

import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.List;
import keywright.storage.columns.ByteRuns;

/**
 * The escapes that cqlsh and DSBulk write: a backslash before a quote or another backslash. Any other backslash is text.
 *
 * <p>As a reader, it lets a parser of RFC 4180 read them. Two backslashes become one, and an escaped quote becomes {@link
 * #QUOTE}, which the parser passes through as part of the field.
 */
final class BackslashEscapes extends Reader {
    /** The second half of a surrogate pair, which decoded text never has without the first. */
    private static final char QUOTE = Character.MIN_LOW_SURROGATE;

    private final PushbackReader source;

    BackslashEscapes(Reader source) {
        this.source = new PushbackReader(source);
    }

    /** Whether a backslash escapes a character that follows it. */
    static boolean canEscape(int next) {
        return next == '\\' || next == '"';
    }

    /** The two ways to write a text: with only its quotes escaped, and with its backslashes too. */
    static List<String> spellings(String text) {
        return List.of(text.replace("\"", "\\\""), text.replace("\\", "\\\\").replace("\"", "\\\""));
    }

    /** How many quotes are escaped in some UTF-8, which does not start inside an escape. */
    static int escapedQuotes(byte[] text, int from, int to) {
        int quotes = 0;
        for (int at = ByteRuns.indexOf(text, from, to, '\\'); at < to - 1; at = ByteRuns.indexOf(text, at, to, '\\')) {
            quotes += text[at + 1] == '"' ? 1 : 0;
            at += canEscape(text[at + 1]) ? 2 : 1;
        }
        return quotes;
    }

    /** A field with its quotes put back. */
    static String withQuotes(String field) {
        char[] characters = field.toCharArray();
        restoreQuotes(characters, 0, characters.length);
        return new String(characters);
    }

    /** Puts the quotes back into a field. */
    static void restoreQuotes(char[] field, int from, int to) {
        for (int at = from; at < to; at++) {
            if (field[at] == QUOTE && (at == from || !Character.isHighSurrogate(field[at - 1]))) {
                field[at] = '"';
            }
        }
    }

    @Override
    public int read(char[] buffer, int offset, int most) throws IOException {
        int read = source.read(buffer, offset, most);
        int end = offset + read;
        int written = offset;
        int at = offset;
        while (at < end) {
            char character = buffer[at++];
            int next = character != '\\' ? -1 : at < end ? buffer[at] : peek();
            if (canEscape(next)) {
                character = next == '"' ? QUOTE : '\\';
                if (at++ == end) {
                    source.read();
                }
            }
            buffer[written++] = character;
        }
        return read < 0 ? read : written - offset;
    }

    private int peek() throws IOException {
        int next = source.read();
        if (next >= 0) {
            source.unread(next);
        }
        return next;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
