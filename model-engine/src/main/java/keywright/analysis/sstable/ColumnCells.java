package keywright.analysis.sstable;

import static keywright.language.types.VariableInts.sizeOf;
import static keywright.storage.columns.ValueColumn.UNSET;

import java.util.Arrays;
import java.util.List;
import keywright.concurrent.Memo;
import keywright.data.dataset.DataColumn;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;
import keywright.storage.Bytes;
import keywright.storage.columns.Dictionary;
import keywright.storage.columns.ValueColumn;
import org.jspecify.annotations.Nullable;

/** The cells that an INSERT of each record writes to one column. */
final class ColumnCells {
    private final DataColumn column;
    private final ValueColumn rows;
    private final Dictionary values;
    private final int fixedLength;
    private final boolean multiCell;
    private final boolean counter;
    private final TimestampSizes stamps;
    private final boolean nullsBound;
    private final Memo<int[]> valueBytesByCode = new Memo<>();

    ColumnCells(DataColumn column, TimestampSizes stamps, boolean nullsBound) {
        this.column = column;
        this.rows = column.values();
        this.values = rows.dictionary();
        this.fixedLength = column.type().fixedLength().orElse(SSTableFormat.VARIABLE);
        this.multiCell = column.type().isMultiCell();
        this.counter = column.type() == NativeType.COUNTER;
        this.stamps = stamps;
        this.nullsBound = nullsBound;
    }

    DataColumn column() {
        return column;
    }

    boolean isCounter() {
        return counter;
    }

    /** Whether every row has one cell, and all are of one size. */
    boolean isUniform() {
        return !multiCell && rows.unsetCount() == 0 && !counter && values.fixedLength() != Dictionary.VARIABLE;
    }

    boolean isMultiCell() {
        return multiCell;
    }

    /** Whether some rows lack it altogether. A null that is bound leaves a tombstone in its place. */
    boolean hasGaps() {
        return !nullsBound && rows.unsetCount() > 0;
    }

    boolean isMissing(int row) {
        return !nullsBound && rows.code(row) == UNSET;
    }

    /** The rows that have a value, from one row up to another. */
    int[] setRows(int from, int to) {
        return rows.setRows(from, to);
    }

    /** The bytes of a value alone, as in a clustering. */
    int valueBytes(int row) {
        return valueBytesOfCode(rows.code(row));
    }

    /** The same from one row up to another, none of which is unset. */
    int[] valueBytes(int from, int to) {
        int[] codes = rows.codes(from, to);
        int[] known = repeats() ? valueBytesByCode() : null;
        int[] bytes = new int[codes.length];
        for (int at = 0; at < codes.length; at++) {
            bytes[at] = known == null ? valueBytesOfCode(codes[at]) : known[codes[at]];
        }
        return bytes;
    }

    private int valueBytesOfCode(int code) {
        return SSTableFormat.value(fixedLength, values.length(code));
    }

    /** If values repeat, they are sized once each, since a small array is quicker to read than the dictionary. */
    private boolean repeats() {
        return values.size() <= rows.size() / 2;
    }

    private int[] valueBytesByCode() {
        return valueBytesByCode.get(() -> {
            int[] bytes = new int[values.size()];
            Arrays.setAll(bytes, this::valueBytesOfCode);
            return bytes;
        });
    }

    /** Adds to each row's total its {@link #bytes}, from one row up to another. */
    void addBytes(int[] totals, int from, int to) {
        if (hasGaps()) {
            for (int row : setRows(from, to)) {
                totals[row] += bytes(row);
            }
        } else if (rows.unsetCount() == 0 && !multiCell && !counter) {
            int[] bytes = valueBytes(from, to);
            for (int row = from; row < to; row++) {
                totals[row] += SSTableFormat.FLAGS + bytes[row - from];
            }
        } else {
            for (int row = from; row < to; row++) {
                totals[row] += bytes(row);
            }
        }
    }

    /** The bytes of the cells in a row that was written with them. */
    int bytes(int row) {
        int code = rows.code(row);
        if (code == UNSET) {
            return nullsBound ? tombstone(row) : 0;
        }
        if (multiCell) {
            return stamps.deletion(row) + elementBytes(code, row);
        }
        return SSTableFormat.FLAGS
                + (counter
                        ? stamps.liveness(row) + SSTableFormat.withLength(SSTableFormat.COUNTER_VALUE)
                        : valueBytes(row));
    }

    /** The bytes of the cells where they must state their own times: in a static row, or in one written again later. */
    int bytesApart(int row) {
        return bytes(row) + (counter ? 0 : cells(row) * stamps.liveness(row));
    }

    int cells(int row) {
        int code = rows.code(row);
        if (code == UNSET) {
            return nullsBound && !multiCell ? 1 : 0;
        }
        if (!multiCell) {
            return 1;
        }
        return column.type() instanceof UserType user
                ? user.fields().size()
                : values.get(code).buffer().getInt();
    }

    private int tombstone(int row) {
        return multiCell ? stamps.deletion(row) + sizeOf(0) : SSTableFormat.FLAGS + stamps.deletedAt(row);
    }

    private int elementBytes(int code, int row) {
        CqlType type = column.type();
        if (type instanceof UserType user) {
            return fieldBytes(
                    CompositeValues.components(values.get(code), user.fields().size()), row);
        }
        int[] lengths = CompositeValues.lengthsOfParts(type, values.array(code), values.offset(code));
        int step = type instanceof MapType ? 2 : 1;
        int bytes = sizeOf(lengths.length / step);
        for (int part = 0; part < lengths.length; part += step) {
            bytes += type instanceof ListType
                    ? SSTableFormat.element(SSTableFormat.LIST_PATH, lengths[part])
                    : SSTableFormat.element(lengths[part], type instanceof MapType ? lengths[part + 1] : 0);
        }
        return bytes;
    }

    /** A field that is null is written as a tombstone. */
    private int fieldBytes(List<@Nullable Bytes> fields, int row) {
        int bytes = sizeOf(fields.size());
        for (Bytes field : fields) {
            bytes += field == null
                    ? SSTableFormat.element(SSTableFormat.FIELD_PATH, 0) + stamps.deletedAt(row)
                    : SSTableFormat.element(SSTableFormat.FIELD_PATH, field.length());
        }
        return bytes;
    }
}
