package keywright.storage.columns;

import static keywright.storage.columns.ValueColumn.UNSET;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import keywright.storage.columns.Slabs.Place;
import org.jspecify.annotations.Nullable;

/**
 * Makes a column of batches of values. It gives equal values one code, until looking them up stops paying. A column that
 * has repeats left in it is coded later, if a key needs that. For one thread at a time.
 */
public final class ColumnBuilder {
    /** How many values are seen before the column's cardinality is estimated. */
    private static final int TELLING = 1 << 15;

    private static final int SHORT = 40;

    /** A column has many values if it has more than one for so many rows. */
    private static final int ROWS_PER_VALUE = 16;

    /**
     * The codes of one batch.
     *
     * @param codes null if they count up from {@code firstCode}
     * @param rows they count from {@code firstRow}, and are null if none is left out
     */
    private record Run(
            int firstRow,
            int size,
            int firstCode,
            @Nullable Place<int[]> codes,
            @Nullable Place<int[]> rows) {
        int code(int place) {
            return codes == null ? firstCode + place : codes.array()[codes.start() + place];
        }

        int row(int place) {
            return firstRow + (rows == null ? place : rows.array()[rows.start() + place]);
        }

        /** Writes each code at its row. */
        void spread(int[] column) {
            if (rows == null && codes != null) {
                System.arraycopy(codes.array(), codes.start(), column, firstRow, size);
                return;
            }
            for (int place = 0; place < size; place++) {
                column[row(place)] = code(place);
            }
        }
    }

    private final Slabs<int[]> slabs = Slabs.ofInts();
    private final DictionaryBuilder values = new DictionaryBuilder();
    private final List<Run> runs = new ArrayList<>();
    private @Nullable TextCodes distinct = new ShortTextCodes(values);
    private boolean hasRoom;
    private int longest;
    private long added;
    private long runBytes;

    /**
     * Adds a batch, which starts at or after the end of the one before. Rows between them are unset.
     *
     * @param expectedRows about how many the column will have in the end
     */
    public void add(ValueBatch batch, int firstRow, long expectedRows) {
        boolean wasTelling = added >= TELLING;
        added += batch.size();
        longest = Math.max(longest, batch.longest());
        int size = batch.size();
        int firstCode = values.size();
        Place<int[]> codes = null;
        if (distinct == null) {
            values.addAll(batch);
        } else {
            codes = slabs.store(codesOf(batch, distinct), size);
        }
        int[] rows = batch.rows();
        runs.add(new Run(firstRow, size, firstCode, codes, rows == null ? null : slabs.store(rows, size)));
        runBytes += (long) size * Integer.BYTES * (rows == null ? 1 : 2);
        if ((!wasTelling && added >= TELLING && isShortAndUnique(expectedRows)) || isLongAndVaried(expectedRows)) {
            distinct = null;
        }
    }

    private int[] codesOf(ValueBatch batch, TextCodes known) {
        int[] codes = new int[batch.size()];
        TextCodes table = known;
        for (int first = 0; first < codes.length; first += TextCodes.FETCHED_TOGETHER) {
            int end = Math.min(codes.length, first + TextCodes.FETCHED_TOGETHER);
            table = table.suits(longest) ? table : largerTable();
            if (!table.find(batch, first, end, codes)) {
                table.addUnknown(batch, first, end, codes);
            }
        }
        distinct = table;
        return codes;
    }

    /** A column starts with the smallest kind of table. Values of under eight bytes stand in the general one's slots too. */
    private TextCodes largerTable() {
        return longest >= Long.BYTES && longest <= InlineTextCodes.LONGEST
                ? new InlineTextCodes(values)
                : new DistinctValues(values);
    }

    /**
     * Looking up ids and times would save no memory. Among n values drawn from d, about n²/2d repeat, and unique here means
     * that d is over half of the rows. The first values may deceive, which does little harm if they are short.
     */
    private boolean isShortAndUnique(long expectedRows) {
        long repeats = added - values.size();
        return expectedRows > 2 * added
                && values.bytes() <= (long) SHORT * values.size()
                && (double) repeats * expectedRows < (double) added * added;
    }

    /** Looking up one of many long values misses the cache twice, and takes several times as long as keeping it. */
    private boolean isLongAndVaried(long expectedRows) {
        return hasRoom
                && longest > InlineTextCodes.LONGEST
                && values.size() > Math.max(TELLING, expectedRows / ROWS_PER_VALUE);
    }

    /** Says whether memory would hold all of the file's text, repeats included. */
    public void setRoomForRepeats(boolean enough) {
        hasRoom = enough;
    }

    /** Says that the column will have about so many times the values that it has now. */
    public void expectGrowth(double times) {
        slabs.expectGrowth(times);
    }

    /** How much memory a further value may need at once. It matters where values are very long, or columns many. */
    public long nextAllocation() {
        return values.nextAllocation() + slabs.nextAllocation();
    }

    /** About how much memory the column takes. */
    public long footprint() {
        return runBytes + slabs.unused() + values.footprint() + (distinct == null ? 0 : distinct.footprint());
    }

    /** The finished column, with so many rows. */
    public ValueColumn build(int rows) {
        if (added * SparseRows.RARITY <= rows) {
            return buildSparse(rows);
        }
        int[] codes = new int[rows];
        if (added < rows) {
            Arrays.fill(codes, UNSET);
        }
        runs.forEach(run -> run.spread(codes));
        return column(codes, null, rows);
    }

    private ValueColumn buildSparse(int rows) {
        int[] codes = new int[(int) added];
        int[] setRows = new int[codes.length];
        int next = 0;
        for (Run run : runs) {
            for (int place = 0; place < run.size(); place++, next++) {
                codes[next] = run.code(place);
                setRows[next] = run.row(place);
            }
        }
        return column(codes, new SparseRows(rows, setRows), rows);
    }

    private ValueColumn column(int[] codes, @Nullable SparseRows sparse, int rows) {
        ValueColumn column = new ValueColumn(codes, sparse, values.build(), rows - (int) added);
        return distinct == null ? column : new CodedColumn(column, column.dictionary());
    }
}
