package keywright.storage.columns;

import static keywright.storage.columns.ValueColumn.UNSET;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import keywright.storage.columns.Slabs.Place;
import org.jspecify.annotations.Nullable;

/** The codes of a column that is being read, a run for each batch, until its number of rows is known. For one thread at a time. */
final class CodeRuns {
    /** The codes of one run. */
    private sealed interface Codes {
        /** Copies so many into an array, from a place there on. */
        void copy(int size, int[] target, int at);
    }

    private record Ascending(int first) implements Codes {
        @Override
        public void copy(int size, int[] target, int at) {
            for (int place = 0; place < size; place++) {
                target[at + place] = first + place;
            }
        }
    }

    private record Narrow(Place<char[]> stored) implements Codes {
        @Override
        public void copy(int size, int[] target, int at) {
            CodeArray.widen(stored.array(), stored.start(), target, at, size);
        }
    }

    private record Wide(Place<int[]> stored) implements Codes {
        @Override
        public void copy(int size, int[] target, int at) {
            System.arraycopy(stored.array(), stored.start(), target, at, size);
        }
    }

    /** @param rows they count from {@code firstRow}, and are null if none is left out */
    private record Run(
            int firstRow, int size, Codes codes, @Nullable Place<int[]> rows) {
        int[] toInts() {
            int[] copy = new int[size];
            codes.copy(size, copy, 0);
            return copy;
        }

        int row(int place) {
            return firstRow + (rows == null ? place : rows.array()[rows.start() + place]);
        }

        /** Here and below, writes each code at its row. */
        void spread(int[] column) {
            if (rows == null) {
                codes.copy(size, column, firstRow);
                return;
            }
            int[] own = toInts();
            for (int place = 0; place < size; place++) {
                column[row(place)] = own[place];
            }
        }

        void spread(char[] column) {
            if (rows == null && codes instanceof Narrow narrow) {
                System.arraycopy(narrow.stored().array(), narrow.stored().start(), column, firstRow, size);
                return;
            }
            int[] own = toInts();
            for (int place = 0; place < size; place++) {
                column[row(place)] = CodeArray.narrow(own[place]);
            }
        }
    }

    private final Slabs<int[]> ints = Slabs.ofInts();
    private final Slabs<char[]> chars = Slabs.ofChars();
    private final List<Run> runs = new ArrayList<>();
    private int count;
    private long bytes;

    /** Adds the codes of a batch's values, in a dictionary of a size. */
    void add(ValueBatch batch, int firstRow, int[] codes, int dictionarySize) {
        if (dictionarySize > CodeArray.MOST_NARROW) {
            add(batch, firstRow, new Wide(ints.store(codes, codes.length)));
            return;
        }
        Place<char[]> stored = chars.reserve(codes.length);
        narrow(codes, stored.array(), stored.start());
        add(batch, firstRow, new Narrow(stored));
    }

    private static void narrow(int[] codes, char[] target, int start) {
        for (int place = 0; place < codes.length; place++) {
            target[start + place] = CodeArray.narrow(codes[place]);
        }
    }

    /** Adds codes that count up, one for each of a batch's values. */
    void addAscending(ValueBatch batch, int firstRow, int firstCode) {
        add(batch, firstRow, new Ascending(firstCode));
    }

    private void add(ValueBatch batch, int firstRow, Codes codes) {
        int[] rows = batch.rows();
        runs.add(new Run(firstRow, batch.size(), codes, rows == null ? null : ints.store(rows, batch.size())));
        count += batch.size();
        bytes += (long) batch.size() * Integer.BYTES * (rows == null ? 1 : 2);
    }

    /** How many rows have a value. */
    int count() {
        return count;
    }

    /** Says that there will be about so many times the codes that there are now. */
    void expectGrowth(double times) {
        ints.expectGrowth(times);
        chars.expectGrowth(times);
    }

    /** How much memory a further run may need at once. */
    long nextAllocation() {
        return ints.nextAllocation() + chars.nextAllocation();
    }

    /** About how much memory the codes take. Narrow ones count in full, since a key will widen them. */
    long footprint() {
        return bytes + ints.unused() + chars.unused();
    }

    /** The column of these codes, with so many rows. */
    ValueColumn build(int rows, Dictionary dictionary) {
        if ((long) count * SparseRows.RARITY <= rows) {
            return buildSparse(rows, dictionary);
        }
        CodeArray codes = dictionary.size() > CodeArray.MOST_NARROW ? spreadWide(rows) : spreadNarrow(rows);
        return new ValueColumn(codes, null, dictionary, rows - count);
    }

    private CodeArray spreadWide(int rows) {
        int[] codes = new int[rows];
        if (count < rows) {
            Arrays.fill(codes, UNSET);
        }
        runs.forEach(run -> run.spread(codes));
        return new CodeArray(codes);
    }

    /** A new array is all zeros, which as narrow codes are unset. */
    private CodeArray spreadNarrow(int rows) {
        char[] codes = new char[rows];
        runs.forEach(run -> run.spread(codes));
        return new CodeArray(codes);
    }

    private ValueColumn buildSparse(int rows, Dictionary dictionary) {
        int[] codes = new int[count];
        int[] setRows = new int[count];
        int next = 0;
        for (Run run : runs) {
            run.codes().copy(run.size(), codes, next);
            for (int place = 0; place < run.size(); place++) {
                setRows[next++] = run.row(place);
            }
        }
        return new ValueColumn(new CodeArray(codes), new SparseRows(rows, setRows), dictionary, rows - count);
    }
}
