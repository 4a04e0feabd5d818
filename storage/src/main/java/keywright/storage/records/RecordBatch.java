package keywright.storage.records;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import keywright.storage.columns.ValueBatch;
import org.jspecify.annotations.Nullable;

/** The fields of consecutive records, on their way from a parser to the columns. A column without a value takes no room. */
final class RecordBatch {
    private static final int FULL_WEIGHT = 1 << 20;

    private final LongArrayList lines = new LongArrayList();
    private @Nullable ValueBatch[] columns = new ValueBatch[0];
    private long linesAbove;
    private long weight;
    private int firstHalved = -1;
    private boolean consecutive = true;

    /** Empties it, to be filled again. */
    void clear() {
        lines.clear();
        linesAbove = 0;
        weight = 0;
        firstHalved = -1;
        consecutive = true;
        for (ValueBatch values : columns) {
            if (values != null) {
                values.clear();
            }
        }
    }

    /** Sets a field of the current record, which has no value for that column yet. */
    void set(int column, char[] field, int from, int length) {
        if (!open(column).add(size(), field, from, length) && firstHalved < 0) {
            firstHalved = size();
        }
        weight += length + Integer.BYTES;
    }

    /**
     * Adds records that stand on consecutive lines. They do not count towards {@link #isFull}.
     *
     * @param targets for each field, the number of its column
     */
    void addRecords(FieldBounds fields, int[] targets, long firstLine) {
        for (int field = 0; field < targets.length; field++) {
            fields.copy(field, open(targets[field]), size());
        }
        addLines(firstLine, fields.lines());
    }

    private void addLines(long first, int count) {
        int start = lines.size();
        consecutive &= start == 0 || lines.getLong(start - 1) + 1 == first;
        // Setting the size alone would copy the list at every call, since it leaves no spare room.
        lines.ensureCapacity(Integer.highestOneBit(start + count) * 2);
        lines.size(start + count);
        long[] numbers = lines.elements();
        for (int line = 0; line < count; line++) {
            numbers[start + line] = first + line;
        }
    }

    private ValueBatch open(int column) {
        if (column >= columns.length) {
            columns = Arrays.copyOf(columns, column * 2 + 1);
        }
        ValueBatch values = columns[column];
        if (values == null) {
            values = new ValueBatch();
            columns[column] = values;
        }
        return values;
    }

    /** Gives every record one value in a column, if none has any there. */
    void fillIfEmpty(int column, char[] value) {
        ValueBatch own = values(column);
        if (own == null || own.size() == 0) {
            for (int record = 0; record < size(); record++) {
                open(column).add(record, value, 0, value.length);
            }
        }
    }

    void unset(int column) {
        ValueBatch values = values(column);
        if (values != null) {
            values.drop(size());
        }
    }

    /** Takes back the fields of the current record. */
    void clearRecord() {
        for (int column = 0; column < columns.length; column++) {
            unset(column);
        }
    }

    void endRecord(long line) {
        addLines(line, 1);
        weight++;
    }

    /** Takes back the last record that was ended, and gives its line. */
    long removeLast() {
        long line = linesAbove + lines.popLong();
        clearRecord();
        return line;
    }

    /** Moves all records down by some lines, once it is known where the batch starts in its file. */
    void shiftLines(long above) {
        linesAbove = above;
    }

    int size() {
        return lines.size();
    }

    boolean isFull() {
        return weight >= FULL_WEIGHT;
    }

    /** Whether each record starts on the line after the one before it. */
    boolean isOnConsecutiveLines() {
        return consecutive;
    }

    long line(int record) {
        return linesAbove + lines.getLong(record);
    }

    @Nullable
    ValueBatch values(int column) {
        return column < columns.length ? columns[column] : null;
    }

    /** The first record that holds half of a character, as an escape in JSON can give; -1 if there is none. */
    int firstHalved() {
        return firstHalved;
    }
}
