package keywright.storage.columns;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;

/**
 * Deals the rows of columns out to pieces, and writes each piece as bytes that a {@link ColumnJoiner} reads. Rows keep
 * their order. For one thread at a time.
 *
 * <pre>
 * piece = rows:4 set:4 values:4 fixedLength:4 [place:4]* [code:4]* [length:4]* bytes
 * </pre>
 *
 * Places are left out if every row is set, codes if no two rows share a value, and lengths if all are the same.
 */
public final class ColumnSplitter {
    /** The piece of a row that is left out. */
    public static final int NOWHERE = -1;

    private static final int HEADER_NUMBERS = 4;

    private final int[] pieceOfRow;
    private final int[] placeOfRow;
    private final int[] sizes;
    private final int[][] allRows;

    public ColumnSplitter(int[] pieceOfRow, int pieces) {
        this.pieceOfRow = pieceOfRow;
        placeOfRow = new int[pieceOfRow.length];
        sizes = new int[pieces];
        for (int row = 0; row < pieceOfRow.length; row++) {
            placeOfRow[row] = pieceOfRow[row] == NOWHERE ? 0 : sizes[pieceOfRow[row]]++;
        }
        allRows = new int[pieces][];
        Arrays.setAll(allRows, piece -> new int[sizes[piece]]);
        for (int row = 0; row < pieceOfRow.length; row++) {
            if (pieceOfRow[row] != NOWHERE) {
                allRows[pieceOfRow[row]][placeOfRow[row]] = row;
            }
        }
    }

    /** A whole column as one piece. */
    public static byte[] whole(ValueColumn column) {
        ColumnSplitter one = new ColumnSplitter(new int[column.size()], 1);
        return one.write(
                column,
                one.setRows(column)[0],
                column.size(),
                new int[column.dictionary().size()]);
    }

    /** The rows of a piece, ascending. Not a copy. */
    public int[] rowsOf(int piece) {
        return allRows[piece];
    }

    /** Gives the bytes and the number of each piece that has rows. */
    public void split(ValueColumn column, ObjIntConsumer<byte[]> pieces) {
        write(column, setRows(column), pieces);
    }

    /** The same, with the rows that fail a test unset. */
    public void split(ValueColumn column, IntPredicate keepsValue, ObjIntConsumer<byte[]> pieces) {
        write(column, setRows(column, keepsValue), pieces);
    }

    private void write(ValueColumn column, int[][] setRows, ObjIntConsumer<byte[]> pieces) {
        int[] newCodePlusOne = new int[column.dictionary().size()];
        for (int piece = 0; piece < sizes.length; piece++) {
            if (sizes[piece] > 0) {
                pieces.accept(write(column, setRows[piece], sizes[piece], newCodePlusOne), piece);
            }
        }
    }

    private int[][] setRows(ValueColumn column) {
        return column.unsetCount() == 0 ? allRows : setRows(column, row -> true);
    }

    private int[][] setRows(ValueColumn column, IntPredicate keepsValue) {
        IntArrayList[] rows = new IntArrayList[sizes.length];
        Arrays.setAll(rows, piece -> new IntArrayList());
        column.forEachSet(0, column.size(), row -> {
            if (pieceOfRow[row] != NOWHERE && keepsValue.test(row)) {
                rows[pieceOfRow[row]].add(row);
            }
        });
        return Arrays.stream(rows).map(IntArrayList::toIntArray).toArray(int[][]::new);
    }

    /** @param newCodePlusOne room to renumber the values in: all 0, and left so */
    private byte[] write(ValueColumn column, int[] setRows, int rows, int[] newCodePlusOne) {
        int[] codes = column.codesOf(setRows);
        int[] oldCodes = new int[codes.length];
        int count = 0;
        for (int place = 0; place < codes.length; place++) {
            if (newCodePlusOne[codes[place]] == 0) {
                oldCodes[count] = codes[place];
                newCodePlusOne[codes[place]] = ++count;
            }
            codes[place] = newCodePlusOne[codes[place]] - 1;
        }
        Dictionary values = column.dictionary();
        int[] lengths = new int[count];
        int bytes = 0;
        for (int code = 0; code < count; code++) {
            newCodePlusOne[oldCodes[code]] = 0;
            lengths[code] = values.length(oldCodes[code]);
            bytes += lengths[code];
        }
        int[] none = {};
        int[] places = setRows.length < rows ? CodeArray.pick(placeOfRow, setRows) : none;
        int[] writtenCodes = count < codes.length ? codes : none;
        int[] writtenLengths = values.fixedLength() == Dictionary.VARIABLE ? lengths : none;
        int at = Integer.BYTES * (HEADER_NUMBERS + places.length + writtenCodes.length + writtenLengths.length);
        byte[] piece = new byte[at + bytes];
        ByteBuffer.wrap(piece)
                .asIntBuffer()
                .put(new int[] {rows, setRows.length, count, values.fixedLength()})
                .put(places)
                .put(writtenCodes)
                .put(writtenLengths);
        for (int code = 0; code < count; at += lengths[code++]) {
            System.arraycopy(values.array(oldCodes[code]), values.offset(oldCodes[code]), piece, at, lengths[code]);
        }
        return piece;
    }
}
