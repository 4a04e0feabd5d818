package keywright.storage.records;

import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;

/**
 * Lets a parser of RFC 4180 read what cqlsh and DSBulk write. Two backslashes become one, and an escaped quote becomes
 * {@link #QUOTE}, which the parser passes through as part of the field.
 */
final class BackslashEscapes extends Reader {
    /** The second half of a surrogate pair, which decoded text never has without the first. */
    private static final char QUOTE = Character.MIN_LOW_SURROGATE;

    private final PushbackReader source;

    BackslashEscapes(Reader source) {
        this.source = new PushbackReader(source);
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
            if (next == '\\' || next == '"') {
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
