package keywright.storage.columns;

import org.jspecify.annotations.Nullable;

/**
 * A column in which two rows have the same code exactly when they have the same bytes. The dictionary may hold values
 * that no row has.
 */
public final class CodedColumn extends ValueColumn {

    /** No value may appear twice in the dictionary. */
    CodedColumn(CodeArray codes, @Nullable SparseRows sparse, Dictionary dictionary) {
        super(codes, sparse, dictionary);
    }

    /** The same codes, for a dictionary in which no value appears twice. */
    CodedColumn(ValueColumn column, Dictionary dictionary) {
        super(column.keptCodes(), column.sparseRows(), dictionary, column.unsetCount());
    }

    /** A column in which no row has a value. */
    public static CodedColumn unset(int rows) {
        return new CodedColumn(
                new CodeArray(new int[0]), new SparseRows(rows, new int[0]), new DictionaryBuilder().build());
    }

    /** As {@link #map}, from codes below {@code count} that have no dictionary of their own. */
    public static CodedColumn mapped(int[] codes, int count, Mapping mapping) {
        return Recoding.of(count, mapping).coding(new CodeArray(codes));
    }

    @Override
    public CodedColumn coded() {
        return this;
    }

    @Override
    ValueColumn withCodes(CodeArray codes, @Nullable SparseRows sparse) {
        return new CodedColumn(codes, sparse, dictionary());
    }
}
