package keywright.storage.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import keywright.storage.columns.ByteRuns;
import keywright.storage.records.FileLayout.Escape;

/**
 * Splits the lines of a block that need no parser, as nearly all lines do, without decoding them. A plain line is a
 * well-formed record with a field for each column, whose quoted fields may hold escapes and line breaks. What to do about
 * stray quotes and rows that are no records is left to {@link CsvBlockParser}.
 */
final class PlainLines {
    private static final int NOT_PLAIN = -1;
    /** So few fields are split at a time that their text is still in the cache when it is copied. */
    private static final int FIELDS_AT_ONCE = 1024;

    private final byte[] text;
    private final MarkerRows markers;
    private final byte separator;
    private final boolean quotes;
    private final boolean backslashes;
    private final boolean verbatim;
    /** No line that starts here or later is plain. Before it, every search ends at a line feed, if not sooner. */
    private final int limit;

    private final FieldBounds fields;
    /** Within the fields of the line that was split last. */
    private int breaks;

    private int firstTrimmed;

    /** The first backslash that may be an escape, at or after {@link #searchedFrom}; the {@link #limit} if there is none. */
    private int backslash;

    private int searchedFrom = Integer.MAX_VALUE;

    /** Throws an {@link java.io.UncheckedIOException} if the block is not UTF-8. */
    PlainLines(CsvBlock block, CsvShape shape, MarkerRows markers, int width) {
        CsvDialect dialect = shape.dialect();
        text = block.text();
        block.requireUtf8();
        this.markers = markers;
        separator = (byte) dialect.separator().charAt(0);
        quotes = dialect.escape() != Escape.NONE;
        backslashes = dialect.escape() == Escape.BACKSLASH;
        verbatim = shape.layout().verbatim();
        limit = dialect.isSimple() && block.length() < ColumnCollector.LONGEST_FIELD / 2 ? afterLastLineFeed(block) : 0;
        fields = new FieldBounds(text, width, Math.max(1, FIELDS_AT_ONCE / width), new Unescaper(backslashes));
    }

    private static int afterLastLineFeed(CsvBlock block) {
        int at = Math.min(block.length(), block.text().length - Long.BYTES);
        while (at > 0 && block.text()[at - 1] != '\n') {
            at--;
        }
        return at;
    }

    /** The fields of the lines that were split last. */
    FieldBounds fields() {
        return fields;
    }

    /** The line breaks within those fields. Only the last line can have any. */
    int breaks() {
        return breaks;
    }

    /** Which of those lines, counted from 0, is the first in which a value lost its spaces. Past the last if none is. */
    int firstTrimmed() {
        return firstTrimmed;
    }

    /** Splits some of the plain lines that follow each other from a place, and gives the start of the line after them. */
    int split(int from, int mostLines) {
        int at = from;
        fields.clear();
        breaks = 0;
        firstTrimmed = Integer.MAX_VALUE;
        if (from < searchedFrom) {
            findBackslash(from);
        }
        while (at < limit && fields.lines() < mostLines && !fields.isFull() && breaks == 0) {
            int next = splitLine(at);
            if (next == NOT_PLAIN || mayBeNoRecord()) {
                breaks = 0;
                break;
            }
            fields.endLine();
            at = next;
        }
        return at;
    }

    private int splitLine(int from) {
        int at = from;
        for (int field = 0; field < fields.width(); field++) {
            if (field > 0 && text[at++] != separator) {
                return NOT_PLAIN;
            }
            at = quotes && text[at] == '"' ? quotedField(field, at + 1) : bareField(field, at);
            if (at == NOT_PLAIN) {
                return NOT_PLAIN;
            }
        }
        at += text[at] == '\r' ? 1 : 0;
        return text[at] == '\n' ? at + 1 : NOT_PLAIN;
    }

    private int bareField(int field, int from) {
        int to = next(field, from, separator);
        fields.set(field, from, to);
        boolean spaced = text[from] == ' ' || text[Math.max(from, to - 1)] == ' ';
        return spaced ? trimmed(field, from, to) : to;
    }

    private int trimmed(int field, int from, int to) {
        int start = from;
        int end = to;
        while (start < end && text[start] == ' ') {
            start++;
        }
        while (start < end && text[end - 1] == ' ') {
            end--;
        }
        fields.set(field, start, end);
        firstTrimmed = start < end ? Math.min(firstTrimmed, fields.lines()) : firstTrimmed;
        return verbatim ? NOT_PLAIN : to;
    }

    private int quotedField(int field, int from) {
        int to = next(field, from, (byte) '"');
        if (!closesField(to)) {
            to = closingQuote(field, to);
        }
        fields.set(field, from, to);
        return to == NOT_PLAIN || (verbatim && from == to) ? NOT_PLAIN : to + 1;
    }

    /** Goes on from a control character or a doubled quote within a field. */
    private int closingQuote(int field, int first) {
        int at = first;
        while (!closesField(at)) {
            if (at + 1 == limit || (text[at] == '\r' && text[at + 1] != '\n')) {
                return NOT_PLAIN;
            }
            breaks += text[at] == '\n' ? 1 : 0;
            if (text[at] == '"') {
                fields.markEscaped(field);
                at++;
            }
            at = next(field, at + 1, (byte) '"');
        }
        return at;
    }

    private boolean closesField(int at) {
        return text[at] == '"' && (backslashes || text[at + 1] != '"');
    }

    /** The next place in a field that has the wanted byte, with no backslash to escape it, or a control character. */
    private int next(int field, int from, byte wanted) {
        int found = ByteRuns.nextOrControl(text, from, wanted);
        return found < backslash ? found : pastBackslashes(field, from, found, wanted);
    }

    private int pastBackslashes(int field, int from, int first, byte wanted) {
        int found = first;
        if (backslash < from) {
            findBackslash(from);
        }
        while (backslash < found) {
            fields.markEscaped(field);
            int after = backslash + (BackslashEscapes.canEscape(text[backslash + 1]) ? 2 : 1);
            found = after > found ? ByteRuns.nextOrControl(text, after, wanted) : found;
            findBackslash(after);
        }
        return found;
    }

    private void findBackslash(int from) {
        searchedFrom = from;
        backslash = backslashes ? ByteRuns.indexOf(text, from, limit, '\\') : limit;
    }

    /** Whether the line is blank, or its first value is like that of a header or a row of totals. */
    private boolean mayBeNoRecord() {
        for (int field = 0; field < fields.width(); field++) {
            int from = fields.start(field);
            int length = fields.end(field) - from;
            if (length > 0) {
                return ByteRuns.isAscii(text, from, from + length)
                        ? markers.mayStartWith(length, text[from], text[from + length - 1])
                        : markers.mayStartWith(new String(text, from, length, UTF_8));
            }
        }
        return true;
    }
}
