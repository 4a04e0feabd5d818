package keywright.storage.columns;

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

    private final DictionaryBuilder values = new DictionaryBuilder();
    private final CodeRuns runs = new CodeRuns();
    private @Nullable TextCodes distinct = new ShortTextCodes(values);
    private boolean hasRoom;
    private int longest;

    /**
     * Adds a batch, which starts at or after the end of the one before. Rows between them are unset.
     *
     * @param expectedRows about how many the column will have in the end
     */
    public void add(ValueBatch batch, int firstRow, long expectedRows) {
        boolean wasTelling = runs.count() >= TELLING;
        longest = Math.max(longest, batch.longest());
        if (distinct == null) {
            runs.addAscending(batch, firstRow, values.size());
            values.addAll(batch);
        } else {
            int[] codes = codesOf(batch, distinct);
            runs.add(batch, firstRow, codes, values.size());
        }
        if ((!wasTelling && runs.count() >= TELLING && isShortAndUnique(expectedRows))
                || isLongAndVaried(expectedRows)) {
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
        long added = runs.count();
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
        runs.expectGrowth(times);
    }

    /** How much memory a further value may need at once. It matters where values are very long, or columns many. */
    public long nextAllocation() {
        return values.nextAllocation() + runs.nextAllocation();
    }

    /** About how much memory the column takes. */
    public long footprint() {
        return runs.footprint() + values.footprint() + (distinct == null ? 0 : distinct.footprint());
    }

    /** The finished column, with so many rows. */
    public ValueColumn build(int rows) {
        ValueColumn column = runs.build(rows, values.build());
        return distinct == null ? column : new CodedColumn(column, column.dictionary());
    }
}
