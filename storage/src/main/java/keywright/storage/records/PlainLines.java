package keywright.storage.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import keywright.storage.columns.ByteRuns;
import keywright.storage.records.FileLayout.Escape;

/**
 * Splits the lines of a block that need no parser, as nearly all lines do, without decoding them. A plain line is a
 * record with a field for each column, and every value stands in it as it is, perhaps between quotes. What to do about
 * escapes, line breaks in fields, spaces around them and rows that are no records is left to {@link CsvBlockParser}.
 */
final class PlainLines {
    private static final int NOT_PLAIN = -1;
    /** So few fields are split at a time that their text is still in the cache when it is copied. */
    private static final int FIELDS_AT_ONCE = 1024;

    private final byte[] text;
    private final boolean ascii;
    private final MarkerRows markers;
    private final byte separator;
    private final boolean quotes;
    private final boolean backslashes;
    private final boolean verbatim;
    /** No line that starts here or later is plain. Before it, every search ends at a line feed, if not sooner. */
    private final int limit;

    private final FieldBounds fields;

    /** Throws an {@link java.io.UncheckedIOException} if the block is not UTF-8. */
    PlainLines(CsvBlock block, CsvShape shape, MarkerRows markers, int width) {
        CsvDialect dialect = shape.dialect();
        text = block.text();
        ascii = ByteRuns.isAscii(text, block.length());
        if (!ascii) {
            block.requireUtf8();
        }
        this.markers = markers;
        separator = (byte) dialect.separator().charAt(0);
        quotes = dialect.escape() != Escape.NONE;
        backslashes = dialect.escape() == Escape.BACKSLASH;
        verbatim = shape.layout().verbatim();
        limit = dialect.isSimple() && block.length() < ColumnCollector.LONGEST_FIELD / 2 ? afterLastLineFeed(block) : 0;
        fields = new FieldBounds(text, width, Math.max(1, FIELDS_AT_ONCE / width));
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

    /** Splits some of the plain lines that follow each other from a place, and gives the start of the line after them. */
    int split(int from, int mostLines) {
        int at = from;
        fields.clear();
        while (at < limit && fields.lines() < mostLines && !fields.isFull()) {
            int next = splitLine(at);
            if (next == NOT_PLAIN || mayBeNoRecord() || (backslashes && hasBackslash(at, next))) {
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
        int to = ByteRuns.nextOrControl(text, from, separator);
        fields.set(field, from, to);
        boolean spaced = text[from] == ' ' || text[Math.max(from, to - 1)] == ' ';
        return spaced ? NOT_PLAIN : to;
    }

    private int quotedField(int field, int from) {
        int to = ByteRuns.nextOrControl(text, from, (byte) '"');
        fields.set(field, from, to);
        return text[to] != '"' || (verbatim && from == to) ? NOT_PLAIN : to + 1;
    }

    /** Whether the line is blank, or its first value is like that of a header or a row of totals. */
    private boolean mayBeNoRecord() {
        for (int field = 0; field < fields.width(); field++) {
            int from = fields.start(field);
            int length = fields.end(field) - from;
            if (length > 0) {
                return ascii
                        ? markers.mayStartWith(length, text[from], text[from + length - 1])
                        : markers.mayStartWith(new String(text, from, length, UTF_8));
            }
        }
        return true;
    }

    private boolean hasBackslash(int from, int to) {
        int at = ByteRuns.nextOrControl(text, from, (byte) '\\');
        while (at < to - 1 && text[at] != '\\') {
            at = ByteRuns.nextOrControl(text, at + 1, (byte) '\\');
        }
        return at < to - 1;
    }
}
