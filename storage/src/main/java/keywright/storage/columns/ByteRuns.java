package keywright.storage.columns;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Hashes and compares short runs of bytes eight at a time, which is several times quicker than the general ways. */
final class ByteRuns {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private ByteRuns() {}

    static long number(byte[] bytes, int from) {
        return Long.reverseBytes((long) WORDS.get(bytes, from));
    }

    static int hash(byte[] bytes, int from, int length) {
        long hash = length * GOLDEN_RATIO;
        int done = 0;
        for (; length - done > Long.BYTES; done += Long.BYTES) {
            hash = mix(hash ^ (long) WORDS.get(bytes, from + done));
        }
        hash = mix(hash ^ tail(bytes, from + done, length - done));
        return (int) ((hash * GOLDEN_RATIO) >>> Integer.SIZE);
    }

    /** Orders two runs of one length as unsigned bytes. */
    static int compare(byte[] left, int leftFrom, byte[] right, int rightFrom, int length) {
        int done = 0;
        while (length - done > Long.BYTES
                && (long) WORDS.get(left, leftFrom + done) == (long) WORDS.get(right, rightFrom + done)) {
            done += Long.BYTES;
        }
        int rest = Math.min(Long.BYTES, length - done);
        return Long.compareUnsigned(
                Long.reverseBytes(tail(left, leftFrom + done, rest)),
                Long.reverseBytes(tail(right, rightFrom + done, rest)));
    }

    /** Up to eight bytes, as the high end of a word. */
    private static long tail(byte[] bytes, int from, int length) {
        if (length > 0 && from + Long.BYTES <= bytes.length) {
            return (long) WORDS.get(bytes, from) << (Long.SIZE - Byte.SIZE * length);
        }
        long word = 0;
        for (int at = 0; at < length; at++) {
            word = word >>> Byte.SIZE | (long) bytes[from + at] << (Long.SIZE - Byte.SIZE);
        }
        return word;
    }

    private static long mix(long word) {
        long product = (word ^ (word >>> Integer.SIZE)) * GOLDEN_RATIO;
        return product ^ (product >>> Integer.SIZE);
    }
}
