package keywright.storage.records;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import keywright.storage.records.FileLayout.Escape;

/** Passes the fields of a delimited file from the parser's buffer to the columns, making no object on the way. */
final class CsvRecords extends CsvCallbackHandler<Boolean> {
    private static final int LINES_LISTED = 10;
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?totals?:?|sum");
    private static final int LONGEST_TOTAL = "grand totals:".length();

    private final FileText text;
    private final CsvShape shape;
    private final ColumnCollector columns;
    private final int width;
    private final boolean verbatim;
    private final boolean backslashes;

    private final List<String> badLines = new ArrayList<>();
    private long badRecords;
    private final char[] label = new char[LONGEST_TOTAL];
    private int labelLength;
    private long lastLine;
    /** The first line on which a value lost the spaces around it, or 0. */
    private long firstTrimmed;

    private boolean inHeader;
    private long line;
    private int fields;
    /** The number of fields up to the last that has a value. */
    private int filled;

    CsvRecords(FileText text, CsvShape shape, ColumnCollector columns) {
        this.text = text;
        this.shape = shape;
        this.columns = columns;
        width = shape.headings().size();
        verbatim = shape.layout().verbatim();
        backslashes = shape.dialect().escape() == Escape.BACKSLASH;
        inHeader = shape.header();
    }

    void read() throws IOException {
        shape.headings().forEach(heading -> columns.addColumn(heading, false));
        shape.notes().forEach(columns::note);
        for (int skipped = 0; skipped < shape.skipLines(); skipped++) {
            text.reader().readLine();
        }
        try {
            Iterator<Boolean> records =
                    shape.dialect().reader(this, text.reader()).iterator();
            while (columns.wantsMore() && records.hasNext()) {
                records.next();
            }
        } catch (CsvParseException malformed) {
            throw unreadable(malformed);
        }
        noteBadRecords();
        if (firstTrimmed > 0) {
            columns.note(
                    "Spaces around values were dropped, first at line " + firstTrimmed + " (--verbatim keeps them).");
        }
        if (TOTAL.matcher(new String(label, 0, labelLength)).matches()) {
            columns.note("The last record, at line " + lastLine + ", looks like a row of totals. It is counted as a"
                    + " record: delete it if it is none.");
        }
    }

    /** The parser wraps whatever its reader or its handler throws. */
    private RuntimeException unreadable(CsvParseException malformed) {
        if (malformed.getCause() instanceof RuntimeException cause && !(cause instanceof CsvParseException)) {
            return cause;
        }
        return text.problem(String.format(
                Locale.ROOT,
                "the record at line %d has a quote that is out of place or never closed, or a field of over %,d"
                        + " characters. A quote inside a quoted field is written twice, or after a backslash"
                        + " (--escape backslash). If no field is quoted, say so (--escape none).",
                line,
                ColumnCollector.LONGEST_FIELD));
    }

    private void noteBadRecords() {
        if (badRecords > 0) {
            columns.note(String.format(
                    Locale.ROOT,
                    "Records without %d fields were left out: %,d in all, at line %s%s.",
                    width,
                    badRecords,
                    String.join(", ", badLines),
                    badRecords > LINES_LISTED ? " and later" : ""));
        }
    }

    @Override
    protected void beginRecord(long startingLine) {
        line = startingLine + shape.skipLines();
        fields = 0;
        filled = 0;
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        int column = fields++;
        int from = offset;
        int to = offset + length;
        if (!quoted && !verbatim) {
            while (from < to && buffer[from] == ' ') {
                from++;
            }
            while (from < to && buffer[to - 1] == ' ') {
                to--;
            }
        }
        if (from == to && !(quoted && verbatim)) {
            return;
        }
        if (to - from < length && firstTrimmed == 0 && !inHeader) {
            firstTrimmed = line;
        }
        if (filled == 0) {
            labelLength = to - from <= LONGEST_TOTAL ? to - from : 0;
            System.arraycopy(buffer, from, label, 0, labelLength);
        }
        filled = fields;
        if (backslashes) {
            BackslashEscapes.restoreQuotes(buffer, from, to);
        }
        if (column < width) {
            columns.set(column, buffer, from, to - from);
        }
    }

    @Override
    protected Boolean buildRecord() {
        if (filled == 0) {
            return false;
        }
        if (inHeader) {
            inHeader = false;
            labelLength = 0;
            columns.dropRecord();
        } else if (fields < width || filled > width) {
            rejectRecord();
        } else {
            lastLine = line;
            columns.endRecord(line);
        }
        return true;
    }

    private void rejectRecord() {
        if (!shape.layout().skipBadRecords()) {
            throw text.problem(String.format(
                    Locale.ROOT,
                    "line %d has %d %s, but the table has %d columns. %s Mend the line, or leave such records out"
                            + " (--skip-bad-records).",
                    line,
                    fields,
                    fields == 1 ? "field" : "fields",
                    width,
                    fields < width
                            ? "It may be cut off, or be no record."
                            : "A field that holds the separator must be in quotes."));
        }
        columns.dropRecord();
        labelLength = 0;
        if (badRecords++ < LINES_LISTED) {
            badLines.add(Long.toString(line));
        }
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return fields;
    }

    @Override
    protected void setEmpty() {
        fields = 1;
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {
        throw new IllegalStateException("The parser is not asked for comments.");
    }
}
