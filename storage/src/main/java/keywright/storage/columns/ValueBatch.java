package keywright.storage.columns;

import java.util.Arrays;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Buffers the texts of consecutive rows, as UTF-8, until they are coded into a dictionary. Rows are added in order, and those
 * left out are unset.
 */
public final class ValueBatch {
    private static final int FIRST_BYTES = 256;

    /** Values up to this length may be copied with what follows them, and so up to this many bytes are read for each. */
    private static final int SHORT = 3 * Long.BYTES;

    /** The values end to end, and at least a word more. */
    private byte[] bytes = new byte[FIRST_BYTES];

    private int[] ends = new int[16];
    private int[] rows = new int[ends.length];
    private int count;
    private int used;
    private int longest;

    /** Empties it, and keeps its room unless the last values left most of that unused. */
    public void clear() {
        if (bytes.length > Math.max(FIRST_BYTES, 8L * used)) {
            bytes = new byte[FIRST_BYTES];
        }
        count = 0;
        used = 0;
        longest = 0;
    }

    public int size() {
        return count;
    }

    /** The bytes of all values together. */
    public int length() {
        return used;
    }

    /**
     * Adds one or more consecutive rows, of which those that are empty stay unset.
     *
     * @param text has eight more bytes after each value
     * @param bounds where a value starts and then where it ends: at {@code first}, and again after each {@code step}
     */
    public void addAll(int firstRow, int rowCount, byte[] text, int[] bounds, int first, int step) {
        int total = 0;
        int most = 0;
        int last = first + rowCount * step;
        for (int at = first; at < last; at += step) {
            int length = bounds[at + 1] - bounds[at];
            total += length;
            most = Math.max(most, length);
        }
        // Copying as much for each short value as for the longest spares a branch that would often be mispredicted.
        int least = most <= SHORT && bounds[last - step] + SHORT <= text.length ? most : 0;
        reserve(total + least);
        reserveValues(rowCount);
        byte[] target = bytes;
        int[] targetRows = rows;
        int[] targetEnds = ends;
        int end = used;
        int next = count;
        for (int row = firstRow, at = first; at < last; row++, at += step) {
            int length = bounds[at + 1] - bounds[at];
            ByteRuns.copy(text, bounds[at], target, end, Math.max(length, least));
            end += length;
            targetRows[next] = row;
            targetEnds[next] = end;
            next += -length >>> (Integer.SIZE - 1); // The next value overwrites an empty one, also without a branch.
        }
        used = end;
        count = next;
        longest = Math.max(longest, most);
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
        int needed = used + length + Long.BYTES;
        if (needed > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(needed, bytes.length * 2));
        }
    }

    private void reserveValues(int more) {
        if (count + more > rows.length) {
            rows = Arrays.copyOf(rows, Math.max(count + more, rows.length * 2));
            ends = Arrays.copyOf(ends, rows.length);
        }
    }

    private void close(int row, int length) {
        reserveValues(1);
        used += length;
        longest = Math.max(longest, length);
        rows[count] = row;
        ends[count++] = used;
    }

    /** Takes back the value of the latest row, if there is one. */
    public void drop(int row) {
        if (count > 0 && rows[count - 1] == row) {
            count--;
            used = start(count);
        }
    }

    /** The values end to end. Not a copy, and followed by at least eight bytes. */
    byte[] bytes() {
        return bytes;
    }

    int start(int value) {
        return value == 0 ? 0 : ends[value - 1];
    }

    /** Where each value ends, and so where the next starts. Not a copy, and longer than {@link #size}. */
    int[] ends() {
        return ends;
    }

    /** No value is longer. */
    int longest() {
        return longest;
    }

    /** The row of each value; null if they are the first rows, with none left out. Not a copy, and may be longer. */
    int @Nullable [] rows() {
        return count == 0 || rows[count - 1] == count - 1 ? null : rows;
    }
}
