package keywright.storage.columns;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A column in which two rows have the same code exactly when they have the same bytes. The dictionary may hold values
 * that no row has.
 */
public final class CodedColumn extends ValueColumn {

    /** No value may appear twice in the dictionary. */
    CodedColumn(int[] codes, @Nullable SparseRows sparse, Dictionary dictionary) {
        super(codes, sparse, dictionary);
    }

    /** The same codes, for a dictionary in which no value appears twice. */
    CodedColumn(ValueColumn column, Dictionary dictionary) {
        super(column.keptCodes(), column.sparseRows(), dictionary, column.unsetCount());
    }

    /** A column in which no row has a value. */
    public static CodedColumn unset(int rows) {
        return new CodedColumn(new int[0], new SparseRows(rows, new int[0]), new DictionaryBuilder().build());
    }

    /** As {@link #map}, from codes below {@code count} that have no dictionary of their own. */
    public static CodedColumn mapped(int[] codes, int count, Mapping mapping) {
        return Recoding.of(count, mapping).applyTo(codes);
    }

    @Override
    public CodedColumn coded() {
        return this;
    }

    /** This column with the rows that have some codes made unset, over the same dictionary. */
    public CodedColumn unsetting(BitSet unwanted) {
        if (unwanted.isEmpty()) {
            return this;
        }
        int[] codes = keptCodes();
        int[] kept = new int[codes.length];
        Arrays.setAll(kept, row -> codes[row] == UNSET || unwanted.get(codes[row]) ? UNSET : codes[row]);
        return new CodedColumn(kept, sparseRows(), dictionary());
    }

    /** This column less some rows, over the same dictionary. */
    public CodedColumn without(BitSet rows) {
        int[] codes = keptCodes();
        SparseRows sparse = sparseRows();
        if (sparse != null) {
            IntArrayList places = new IntArrayList();
            SparseRows staying = sparse.without(rows, places);
            return new CodedColumn(pick(codes, places.toIntArray()), staying, dictionary());
        }
        int[] kept = new int[codes.length - rows.cardinality()];
        int row = -1;
        for (int place = 0; place < kept.length; place++) {
            row = rows.nextClearBit(row + 1);
            kept[place] = codes[row];
        }
        return new CodedColumn(kept, null, dictionary());
    }
}
