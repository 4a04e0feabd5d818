package keywright.storage.records;

import com.google.common.base.Utf8;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import keywright.storage.columns.ByteRuns;

/** Some lines of a delimited file as UTF-8: the first {@code length} bytes of an array. */
@SuppressWarnings("ArrayRecordComponent") // Blocks are never compared, and a copy would cost a pass over the file.
record CsvBlock(byte[] text, int length) {
    static final CsvBlock EMPTY = new CsvBlock(new byte[0], 0);

    /** In bytes. A field of the greatest length takes up to three for each character, which leaves room for others. */
    static final int LONGEST_RECORD = 4 * ColumnCollector.LONGEST_FIELD;

    CsvBlock followedBy(CsvBlock next) {
        if (length == 0) {
            return next;
        }
        byte[] joined = Arrays.copyOf(text, length + next.length);
        System.arraycopy(next.text, 0, joined, length, next.length);
        return new CsvBlock(joined, joined.length);
    }

    CsvBlock from(int start) {
        return new CsvBlock(Arrays.copyOfRange(text, start, length), length - start);
    }

    /** Where the line after a place starts, or the block ends. */
    int nextLine(int from) {
        int at = from;
        while (at < length - 1 && !endsLine(at)) {
            at++;
        }
        return Math.min(at + 1, length);
    }

    /** Where a line starts, counting from 1. */
    int startOfLine(long line) {
        int at = 0;
        for (long passed = 1; passed < line && at < length; passed++) {
            at = nextLine(at);
        }
        return at;
    }

    boolean endsLine(int at) {
        return text[at] == '\n' || (text[at] == '\r' && (at + 1 == length || text[at + 1] != '\n'));
    }

    /** Where the character that has a byte starts. Its later bytes are of the form {@code 10xxxxxx}. */
    int startOfCharacter(int at) {
        int start = at;
        while (start > at - 3 && (text[start] & 0xC0) == 0x80) {
            start--;
        }
        return start;
    }

    /** Whether it is longer than any record may be. Only a block that is one record grows so long. */
    boolean exceedsRecord() {
        return length > LONGEST_RECORD;
    }

    /** Whether it was cut in the middle of a line that is longer than any record may be. */
    boolean isOverlong() {
        return exceedsRecord() && !endsLine(length - 1);
    }

    /** Only the stretches between words of ASCII are looked into, which in most files are few and short. */
    void requireUtf8() {
        int to = 0;
        while (to < length) {
            int from = ByteRuns.skipWords(text, to, length, true);
            to = ByteRuns.skipWords(text, from, length, false);
            to = to > length - Long.BYTES ? length : to;
            if (!Utf8.isWellFormed(text, from, to - from)) {
                throw new UncheckedIOException(new CharacterCodingException());
            }
        }
    }
}
