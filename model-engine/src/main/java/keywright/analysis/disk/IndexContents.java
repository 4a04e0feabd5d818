package keywright.analysis.disk;

import keywright.language.schema.Index;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.VectorType;

/**
 * What an index holds, and roughly what that takes on disk.
 *
 * @param perRow the values that a row gives it, on average
 * @param distinctShare the different values, as a share of all
 * @param valueBytes the mean length of one
 */
record IndexContents(Index index, CqlType type, double perRow, double distinctShare, double valueBytes) {
    private static final double EMPTY_FILES = 250;

    /** A term's node in the trie and the head of its list of rows. */
    private static final double TERM_OVERHEAD = 12;

    /** The share of a sorted value that it does not have in common with the one before. */
    private static final double UNSHARED = 0.6;

    /** A number's entry in the lists of rows of its leaf and of the nodes above. */
    private static final double TREE_POSTINGS = 3;

    /** A vector's neighbours in the graph: 32 of four bytes each. */
    private static final double GRAPH_EDGES = 128;

    private static final double LEGACY_ROW_OVERHEAD = 12;

    boolean isAttached() {
        return index.kind() == Index.Kind.SAI;
    }

    /** The files that a storage-attached index has to itself. */
    double attachedBytes(double rows) {
        double entries = rows * perRow;
        double terms = Math.max(1, entries * distinctShare);
        if (type instanceof VectorType) {
            return EMPTY_FILES + entries * (valueBytes + GRAPH_EDGES);
        }
        if (type.fixedLength().isPresent() && type != NativeType.BOOLEAN) {
            return EMPTY_FILES + entries * TREE_POSTINGS + terms * valueBytes * UNSHARED;
        }
        double bitsOfGap = Math.log(terms) / Math.log(2) + 2;
        return EMPTY_FILES + terms * (TERM_OVERHEAD + valueBytes * UNSHARED) + entries * bitsOfGap / Byte.SIZE;
    }

    /** A legacy index is a table with a partition for each value, and in it the primary key of each row. */
    double hiddenTableBytes(double rows, double primaryKeyBytes, double ratio) {
        double entries = rows * perRow;
        return entries * (primaryKeyBytes + LEGACY_ROW_OVERHEAD) * ratio
                + entries * distinctShare * (valueBytes + LEGACY_ROW_OVERHEAD) * (1 + ratio);
    }
}
