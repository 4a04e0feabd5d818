package keywright.storage.records;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.RecordType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import keywright.storage.records.FileLayout.Escape;

/**
 * Parses one block of a delimited file into a batch, making no object for an ordinary record. It takes the block to start
 * with a record, and counts lines from there. {@link PlainLines} take a shorter way, past the parser and its callbacks.
 */
final class CsvBlockParser extends CsvCallbackHandler<Boolean> {
    /** How the parsing of a block ended. */
    enum Ending {
        COMPLETE,
        /** The last record runs on into the next block. */
        OPEN_QUOTE,
        MALFORMED
    }

    /** Why a line is no record. */
    enum Fault {
        WRONG_WIDTH,
        REPEATED_HEADER,
        REORDERED_HEADER
    }

    record LeftOut(Fault fault, long line, int fields) {}

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final CsvShape shape;
    private final MarkerRows markers;
    private final int[] columns;
    private final boolean verbatim;
    private final boolean backslashes;

    private final BlockCursor cursor;
    private final PlainLines plain;
    private final RecordBatch batch;
    private final List<LeftOut> leftOut = new ArrayList<>();
    private Ending ending = Ending.COMPLETE;
    private long firstTrimmed;
    private int totalRows;
    private boolean endsWithTotals;

    private long line;
    private int fields;
    /** The number of fields up to the last that has a value. */
    private int filled;
    /** Whether the current record has only spaces, which a verbatim read has kept. */
    private boolean blank;
    /** The values of the current record, which are kept only if its first may start a header or a row of totals. */
    private final List<String> suspect = new ArrayList<>();

    /**
     * @param columns for each field, the number of its column
     * @param batch an empty one, to be filled
     */
    CsvBlockParser(CsvBlock block, CsvShape shape, MarkerRows markers, int[] columns, RecordBatch batch) {
        this.batch = batch;
        this.shape = shape;
        this.markers = markers;
        this.columns = columns;
        verbatim = shape.layout().verbatim();
        backslashes = shape.dialect().escape() == Escape.BACKSLASH;
        cursor = new BlockCursor(block);
        plain = new PlainLines(block, shape, markers, columns.length);
    }

    CsvBlockParser parse(int mostRecords) {
        try {
            addPlainLines(mostRecords);
            if (cursor.isAtEnd()) {
                // As in most blocks, every line was plain. That spares making a parser and its buffers.
                line = cursor.line();
                return this;
            }
            Iterator<Boolean> records = shape.dialect().reader(this, cursor).iterator();
            while (batch.size() < mostRecords && records.hasNext()) {
                records.next();
                addPlainLines(mostRecords);
            }
        } catch (CsvParseException malformed) {
            ending = cursor.isExhausted() ? Ending.OPEN_QUOTE : Ending.MALFORMED;
            batch.clearRecord();
        }
        return this;
    }

    /** Adds the plain lines that come next, until the batch has so many records. */
    private void addPlainLines(int mostRecords) {
        while (true) {
            int end = plain.split(cursor.position(), mostRecords - batch.size());
            int count = plain.fields().lines();
            if (count == 0) {
                return;
            }
            if (firstTrimmed == 0 && plain.firstTrimmed() < count) {
                firstTrimmed = cursor.line() + plain.firstTrimmed();
            }
            batch.addRecords(plain.fields(), columns, cursor.line());
            cursor.passPlainLines(count + plain.breaks(), end);
            endsWithTotals = false;
        }
    }

    RecordBatch batch() {
        return batch;
    }

    List<LeftOut> leftOut() {
        return leftOut;
    }

    Ending ending() {
        return ending;
    }

    /** The line of the last record that was begun. The parser begins one more before it finds the end of its text. */
    long lastLine() {
        return line;
    }

    /** The number of lines before the next block, or before the record that runs on into it. */
    long linesDone() {
        return line - 1;
    }

    /** The first line on which a value lost the spaces around it, or 0. */
    long firstTrimmed() {
        return firstTrimmed;
    }

    int totalRows() {
        return totalRows;
    }

    boolean endsWithTotals() {
        return endsWithTotals;
    }

    @Override
    protected void beginRecord(long startingLine) {
        line = cursor.plainLines() + startingLine;
        fields = 0;
        filled = 0;
        suspect.clear();
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        int field = fields++;
        int from = offset;
        int to = offset + length;
        if (!quoted && !verbatim) {
            while (from < to && buffer[from] == ' ') {
                from++;
            }
            while (from < to && buffer[to - 1] == ' ') {
                to--;
            }
            if (from < to && to - from < length && firstTrimmed == 0) {
                firstTrimmed = line;
            }
            if (field == 0 && from < to && buffer[from] == BYTE_ORDER_MARK) {
                // A joined file starts here. Its mark hid the field's quotes from the parser.
                boolean inQuotes = to - from > 2 && buffer[from + 1] == '"' && buffer[to - 1] == '"';
                from += inQuotes ? 2 : 1;
                to -= inQuotes ? 1 : 0;
            }
        }
        if (from == to && !(quoted && verbatim)) {
            return;
        }
        if (backslashes) {
            BackslashEscapes.restoreQuotes(buffer, from, to);
        }
        if (filled == 0 ? mayBeMarker(buffer, from, to) : !suspect.isEmpty()) {
            suspect.add(new String(buffer, from, to - from));
        }
        blank = verbatim && field == 0 && !quoted && isSpaces(buffer, from, to);
        filled = fields;
        if (field < columns.length) {
            batch.set(columns[field], buffer, from, to - from);
        }
    }

    @Override
    protected Boolean buildRecord() {
        if (filled == 0 || (blank && fields < columns.length)) {
            batch.clearRecord();
            return false;
        }
        if (!suspect.isEmpty() && markers.isHeader(suspect)) {
            leaveOut(markers.isInOrder(suspect) ? Fault.REPEATED_HEADER : Fault.REORDERED_HEADER);
        } else if (fields < columns.length || filled > columns.length) {
            leaveOut(Fault.WRONG_WIDTH);
        } else {
            endsWithTotals = !suspect.isEmpty() && markers.isTotals(suspect);
            totalRows += endsWithTotals ? 1 : 0;
            batch.endRecord(line);
        }
        return true;
    }

    private boolean mayBeMarker(char[] buffer, int from, int to) {
        return from < to && markers.mayStartWith(to - from, buffer[from], buffer[to - 1]);
    }

    private static boolean isSpaces(char[] buffer, int from, int to) {
        return buffer[from] == ' ' && new String(buffer, from, to - from).isBlank();
    }

    private void leaveOut(Fault fault) {
        batch.clearRecord();
        leftOut.add(new LeftOut(fault, line, fields));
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
