package keywright.storage.columns;

import static keywright.storage.columns.ValueColumn.UNSET;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import keywright.storage.columns.Slabs.Place;
import org.jspecify.annotations.Nullable;

/**
 * Makes a column of batches of values. It gives equal values one code, unless they seem to be nearly all different, as ids,
 * times and prose are: looking those up would save no memory. It starts again if they turn out to repeat after all, as in
 * a file of daily snapshots. For one thread at a time.
 */
public final class ColumnBuilder {
    /** How many values are seen before the column's cardinality is estimated. */
    private static final int TELLING = 1 << 15;

    /** So many values of each batch are still looked up, among those that were seen first. */
    private static final int PROBES = 32;

    /** Fewer probes that find their value may be chance. */
    private static final int TELLING_HITS = 16;

    /** The codes of one batch. Their rows count from {@code firstRow}, and are null if none is left out. */
    private record Run(
            int firstRow,
            int size,
            Place<int[]> codes,
            @Nullable Place<int[]> rows) {
        int code(int place) {
            return codes.array()[codes.start() + place];
        }

        int row(int place) {
            return firstRow + (rows == null ? place : rows.array()[rows.start() + place]);
        }

        /** Writes each code at its row. */
        void spread(int[] column) {
            if (rows == null) {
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
    private TextCodes distinct = new ShortTextCodes(values);
    private boolean looksUp = true;
    private int longest;
    private long probes;
    private long hits;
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
        looksUp = looksUp || showsRepeats(batch, expectedRows);
        int[] codes = looksUp ? codesOf(batch) : values.addAll(batch);
        int[] rows = batch.rows();
        runs.add(new Run(
                firstRow,
                codes.length,
                slabs.store(codes, codes.length),
                rows == null ? null : slabs.store(rows, codes.length)));
        runBytes += (long) batch.size() * Integer.BYTES * (rows == null ? 1 : 2);
        if (!wasTelling && added >= TELLING && isNearlyUnique(expectedRows)) {
            looksUp = false;
        }
    }

    private int[] codesOf(ValueBatch batch) {
        int[] codes = new int[batch.size()];
        for (int first = 0; first < codes.length; first += TextCodes.FETCHED_TOGETHER) {
            int end = Math.min(codes.length, first + TextCodes.FETCHED_TOGETHER);
            if (!suitedTable().find(batch, first, end, codes)) {
                distinct.addUnknown(batch, first, end, codes);
            }
        }
        return codes;
    }

    /** A column starts with the smallest kind of table, and moves on when it outgrows one. */
    private TextCodes suitedTable() {
        if (distinct.suits(longest)) {
            return distinct;
        }
        IntStream known = distinct.codes();
        if (longest >= Long.BYTES && longest <= InlineTextCodes.LONGEST) {
            InlineTextCodes inline = new InlineTextCodes(values);
            known.forEach(inline::adopt);
            distinct = inline;
        } else {
            DistinctValues general = new DistinctValues(values);
            known.forEach(general::adopt);
            distinct = general;
        }
        return distinct;
    }

    /** Among n values drawn from d, about n²/2d repeat. Nearly unique here means that d is over half of the rows. */
    private boolean isNearlyUnique(long expectedRows) {
        long repeats = added - values.size();
        return expectedRows > 2 * added && (double) repeats * expectedRows < (double) added * added;
    }

    /** The share of probes that hit is that of all different values which were seen first. Are those under a quarter of the rows? */
    private boolean showsRepeats(ValueBatch batch, long expectedRows) {
        int[] codes = new int[Math.min(PROBES, batch.size())];
        suitedTable().find(batch, 0, codes.length, codes);
        probes += codes.length;
        for (int code : codes) {
            hits += code == TextCodes.UNKNOWN ? 0 : 1;
        }
        return hits >= TELLING_HITS && (double) hits * (double) expectedRows > 4.0 * (double) probes * distinct.size();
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
        return runBytes + slabs.unused() + values.footprint() + distinct.footprint();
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
        return distinct.size() < values.size() ? column : new CodedColumn(column, column.dictionary());
    }
}
