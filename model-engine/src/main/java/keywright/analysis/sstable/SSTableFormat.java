package keywright.analysis.sstable;

import static keywright.language.types.VariableInts.sizeOf;

import java.util.Comparator;
import keywright.language.schema.Column;
import keywright.storage.Bytes;

/**
 * The sizes of the parts of a data file in the {@code nb} format, which Cassandra 5.0 writes by default.
 *
 * <pre>
 * partition = keyLength:2 key deletion:12 [staticRow] (row | marker)* end:1
 * row       = flags:1 clustering size:vint previousSize:vint [liveness] [deletion] [missingColumns] cells
 * cell      = flags:1 [timestamp] [deletedAt] [ttl] [pathLength:vint path] [[length:vint] value]
 * </pre>
 *
 * Times are variable-length integers that count from the earliest in the file. A cell written with its row leaves its
 * times out.
 */
public final class SSTableFormat {
    static final int FLAGS = 1;
    static final int END_OF_PARTITION = 1;
    /** A counter that one node has added to: a header, the node's id, a clock and the count. */
    static final int COUNTER_VALUE = 36;
    /** A timeuuid gives each element of a list its place. */
    static final int LIST_PATH = 16;
    /** A field of a user type is named by its position. */
    static final int FIELD_PATH = 2;
    /** The two times of a deletion that never happened, each of which takes the longest form of a number. */
    static final int NO_DELETION = 18;
    /** Where a type's values have no fixed length. */
    static final int VARIABLE = -1;

    /** The order of the columns in a file's header: those of one cell first, and each kind by name. */
    public static final Comparator<Column> COLUMN_ORDER = Comparator.comparing(
                    (Column column) -> column.type().isMultiCell())
            .thenComparing(column -> Bytes.utf8(column.name().text()));

    private static final int KEY_LENGTH = 2;
    private static final int PARTITION_DELETION = 12;
    private static final int CLUSTERING_VALUES_PER_HEADER = 32;
    private static final int BITMAP_COLUMNS = 64;
    private static final int BOUND_KIND_AND_LENGTH = 3;

    private SSTableFormat() {}

    /** What a partition takes besides its rows. */
    public static int emptyPartition(int keyLength) {
        return partitionHeader(keyLength) + END_OF_PARTITION;
    }

    private static int partitionHeader(int keyLength) {
        return KEY_LENGTH + keyLength + PARTITION_DELETION;
    }

    /** An empty value is only a flag. */
    static int value(int fixedLength, int length) {
        return length == 0 || fixedLength != VARIABLE ? length : withLength(length);
    }

    static int withLength(int length) {
        return sizeOf(length) + length;
    }

    /** The value of an element has its length before it, whatever its type. */
    static int element(int pathLength, int valueLength) {
        return FLAGS + withLength(pathLength) + value(VARIABLE, valueLength);
    }

    /** The bits that say which clustering values are empty: one byte for each 32 columns, when none is. */
    static int clusteringHeader(int columns) {
        return (columns + CLUSTERING_VALUES_PER_HEADER - 1) / CLUSTERING_VALUES_PER_HEADER;
    }

    /** A row whose neighbour before it is taken to be of its own size. */
    static int row(int clustering, int body) {
        int ifShort = FLAGS + clustering + 1 + 1 + body;
        if (ifShort <= Byte.MAX_VALUE) {
            return ifShort;
        }
        int previous = sizeOf(ifShort);
        return FLAGS + clustering + sizeOf((long) body + previous) + previous + body;
    }

    /** A static row has a second byte of flags, and no row before it. */
    static int staticRow(int body) {
        return FLAGS + FLAGS + sizeOf(body + 1L) + 1 + body;
    }

    /** One edge of a range tombstone. */
    static int marker(int clustering, int deletion) {
        return row(BOUND_KIND_AND_LENGTH + clustering, deletion);
    }

    /**
     * A whole partition. Its first row states the size of the header where {@link #row} counted that of a row, which
     * matters to a partition of one or two.
     */
    public static long partition(int keyLength, int staticRow, long rows, long rowBytes) {
        int header = partitionHeader(keyLength) + staticRow;
        int correction = rows == 0 ? 0 : sizeOf(header) - sizeOf(rows == 1 ? rowBytes : rowBytes / rows);
        return header + rowBytes + correction + END_OF_PARTITION;
    }

    /**
     * How a row says which of the file's columns it lacks: by a bitmap or, among 64 or more, by listing the missing
     * ones or the present ones, whichever are fewer.
     *
     * @param lastMissing the position, from 0, of the last column that it lacks
     */
    static int missingColumns(int columns, int missing, int lastMissing) {
        if (missing == 0) {
            return 0;
        }
        if (columns < BITMAP_COLUMNS) {
            return sizeOf(1L << lastMissing);
        }
        int present = columns - missing;
        int listed = present < columns / 2 ? present : missing;
        int withLongIndex = (int) ((long) listed * Math.max(0, columns - Byte.MAX_VALUE - 1) / columns);
        return sizeOf(missing) + listed + withLongIndex;
    }
}
