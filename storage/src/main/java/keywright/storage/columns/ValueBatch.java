package keywright.storage.columns;

import java.util.Arrays;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Buffers the values of consecutive rows until they are coded into a dictionary. Rows are added in order, and those
 * left out are unset.
 */
public final class ValueBatch {
    private byte[] bytes;
    private int[] ends;
    private int[] rows;
    private int count;
    private int used;

    /** Gives codes to values that lie end to end. */
    interface Coder {
        /** The first value starts at 0, and each other where the one before it ends. */
        int[] codesOf(byte[] source, int[] ends, int count);
    }

    public ValueBatch() {
        this(0, 0);
    }

    private ValueBatch(int expectedValues, int expectedBytes) {
        bytes = new byte[expectedBytes + expectedBytes / 8 + 256];
        ends = new int[expectedValues + expectedValues / 8 + 16];
        rows = new int[ends.length];
    }

    /** An empty batch with room for a little more than this one holds. */
    public ValueBatch another() {
        return new ValueBatch(count, used);
    }

    public int size() {
        return count;
    }

    private void add(int row, Bytes value) {
        reserve(value.length());
        System.arraycopy(value.array(), 0, bytes, used, value.length());
        close(row, value.length());
    }

    /** Adds a text as UTF-8, and says whether it was whole: half of a surrogate pair becomes {@code ?}. */
    public boolean add(int row, char[] text, int from, int length) {
        reserve(length);
        byte[] target = bytes;
        int start = used;
        int seen = 0;
        for (int at = 0; at < length; at++) {
            char character = text[from + at];
            target[start + at] = (byte) character;
            seen |= character;
        }
        if (seen < 0x80) {
            close(row, length);
            return true;
        }
        String wide = new String(text, from, length);
        Bytes encoded = Bytes.utf8(wide);
        add(row, encoded);
        return seen < Character.MIN_SURROGATE || encoded.toUtf8().equals(wide);
    }

    private void reserve(int length) {
        if (used + length > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(used + length, bytes.length * 2));
        }
    }

    private void close(int row, int length) {
        if (count == rows.length) {
            rows = Arrays.copyOf(rows, count * 2);
            ends = Arrays.copyOf(ends, count * 2);
        }
        used += length;
        rows[count] = row;
        ends[count++] = used;
    }

    /** Takes back the value of the latest row, if there is one. */
    public void drop(int row) {
        if (count > 0 && rows[count - 1] == row) {
            count--;
            used = count == 0 ? 0 : ends[count - 1];
        }
    }

    /** Gives each value its code. */
    int[] codes(Coder coder) {
        return coder.codesOf(bytes, ends, count);
    }

    /** The row of each value; null if they are the first rows, with none left out. */
    int @Nullable [] rows() {
        return count == 0 || rows[count - 1] == count - 1 ? null : Arrays.copyOf(rows, count);
    }
}
