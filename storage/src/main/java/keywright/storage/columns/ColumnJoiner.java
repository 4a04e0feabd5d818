package keywright.storage.columns;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Makes one column of the pieces that a {@link ColumnSplitter} wrote. For one thread at a time. */
public final class ColumnJoiner {
    private final DictionaryBuilder values = new DictionaryBuilder();
    private final IntArrayList codes = new IntArrayList();

    /** The row of each code. It stays empty for as long as every row is set. */
    private final IntArrayList setRows = new IntArrayList();

    private int rows;

    /** One piece of any column. */
    public static ValueColumn read(ByteBuffer piece) {
        return new ColumnJoiner().add(piece).build();
    }

    /** One piece of a {@link CodedColumn}, whose values need not be compared again. */
    public static CodedColumn readCoded(ByteBuffer piece) {
        ValueColumn column = read(piece);
        return new CodedColumn(column, column.dictionary());
    }

    /** Appends the piece at a buffer's position, and moves the position past it. */
    public ColumnJoiner add(ByteBuffer piece) {
        int size = piece.getInt();
        int set = piece.getInt();
        int count = piece.getInt();
        int fixedLength = piece.getInt();
        if (set < size || codes.size() < rows) {
            listRows();
            append(setRows, set < size ? numbers(piece, set) : ascending(set), rows);
        }
        append(codes, count < set ? numbers(piece, set) : ascending(set), values.size());
        int[] lengths = numbers(piece, fixedLength == Dictionary.VARIABLE ? count : 0);
        int at = piece.position();
        for (int code = 0; code < count; code++) {
            int length = fixedLength == Dictionary.VARIABLE ? lengths[code] : fixedLength;
            values.add(piece.array(), piece.arrayOffset() + at, length);
            at += length;
        }
        piece.position(at);
        rows += size;
        return this;
    }

    private void listRows() {
        while (setRows.size() < codes.size()) {
            setRows.add(setRows.size());
        }
    }

    private static int[] numbers(ByteBuffer piece, int count) {
        int[] numbers = new int[count];
        piece.asIntBuffer().get(numbers);
        piece.position(piece.position() + count * Integer.BYTES);
        return numbers;
    }

    private static int[] ascending(int count) {
        int[] numbers = new int[count];
        for (int place = 0; place < count; place++) {
            numbers[place] = place;
        }
        return numbers;
    }

    private static void append(IntArrayList list, int[] numbers, int shift) {
        for (int place = 0; place < numbers.length; place++) {
            numbers[place] += shift;
        }
        list.addElements(list.size(), numbers);
    }

    /** A value that several pieces have is in its dictionary once for each. */
    public ValueColumn build() {
        if (codes.size() == rows) {
            return new ValueColumn(new CodeArray(codes.toIntArray()), null, values.build());
        }
        if ((long) codes.size() * SparseRows.RARITY <= rows) {
            return new ValueColumn(
                    new CodeArray(codes.toIntArray()), new SparseRows(rows, setRows.toIntArray()), values.build());
        }
        int[] all = new int[rows];
        Arrays.fill(all, ValueColumn.UNSET);
        for (int place = 0; place < codes.size(); place++) {
            all[setRows.getInt(place)] = codes.getInt(place);
        }
        return new ValueColumn(new CodeArray(all), null, values.build());
    }
}
