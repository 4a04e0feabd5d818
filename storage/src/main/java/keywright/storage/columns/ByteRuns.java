package keywright.storage.columns;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches, copies, hashes and compares short runs of bytes eight at a time, which is several times quicker than the general ways. */
public final class ByteRuns {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
    private static final long ONE_IN_EACH_BYTE = 0x0101010101010101L;
    private static final long TOP_OF_EACH_BYTE = 0x8080808080808080L;

    private ByteRuns() {}

    /** Eight bytes, of which the first is the lowest. */
    public static long word(byte[] bytes, int from) {
        return (long) WORDS.get(bytes, from);
    }

    public static boolean isAscii(byte[] bytes, int from, int to) {
        long seen = 0;
        int at = from;
        for (; at <= to - Long.BYTES; at += Long.BYTES) {
            seen |= word(bytes, at);
        }
        return ((seen | tail(bytes, at, to - at)) & TOP_OF_EACH_BYTE) == 0;
    }

    /** Passes over whole words while they are all ASCII, or while none is, and gives the place where that ends. */
    public static int skipWords(byte[] bytes, int from, int to, boolean ascii) {
        int at = from;
        while (at <= to - Long.BYTES && ((word(bytes, at) & TOP_OF_EACH_BYTE) == 0) == ascii) {
            at += Long.BYTES;
        }
        return at;
    }

    /** How often an ASCII character, other than NUL, stands in a run. */
    public static int count(byte[] bytes, int from, int to, char wanted) {
        int count = 0;
        int at = from;
        for (; at <= to - Long.BYTES; at += Long.BYTES) {
            count += zeros(word(bytes, at) ^ wanted * ONE_IN_EACH_BYTE);
        }
        return count + zeros(tail(bytes, at, to - at) ^ wanted * ONE_IN_EACH_BYTE);
    }

    private static int zeros(long word) {
        long nonZero = (word | ((word & ~TOP_OF_EACH_BYTE) + ~TOP_OF_EACH_BYTE)) & TOP_OF_EACH_BYTE;
        return Long.BYTES - (int) (((nonZero >>> 7) * ONE_IN_EACH_BYTE) >>> (Long.SIZE - Byte.SIZE));
    }

    /**
     * The place of the next byte that is the wanted one or a control character up to carriage return. There must be one,
     * with seven more bytes after it.
     */
    public static int nextOrControl(byte[] bytes, int from, byte wanted) {
        for (int at = from; ; at += Long.BYTES) {
            long word = word(bytes, at);
            long found = matches(word, wanted) | below(word, '\r' + 1);
            if (found != 0) {
                return at + firstMarked(found);
            }
        }
    }

    /** The first place of an ASCII character in a run, or else the run's end. There must be seven more bytes after the run. */
    public static int indexOf(byte[] bytes, int from, int to, char wanted) {
        for (int at = from; at < to; at += Long.BYTES) {
            long found = matches(word(bytes, at), (byte) wanted);
            if (found != 0) {
                return Math.min(to, at + firstMarked(found));
            }
        }
        return to;
    }

    private static int firstMarked(long word) {
        return Long.numberOfTrailingZeros(word) >>> 3;
    }

    /** Sets the top bit of the first byte that is the wanted one, and of none before it. */
    private static long matches(long word, byte wanted) {
        return below(word ^ (wanted & 0xFFL) * ONE_IN_EACH_BYTE, 1);
    }

    /** Sets the top bit of the first byte that is below a bound, and of none before it. */
    private static long below(long word, int bound) {
        return (word - bound * ONE_IN_EACH_BYTE) & ~word & TOP_OF_EACH_BYTE;
    }

    /** Copies whole words, so both arrays must have eight more bytes after the run. */
    public static void copy(byte[] source, int from, byte[] target, int to, int length) {
        int done = 0;
        do {
            WORDS.set(target, to + done, word(source, from + done));
            done += Long.BYTES;
        } while (done < length);
    }

    /**
     * Up to eight bytes of UTF-8, as a number that no other text has: the rest is filled with a byte that UTF-8 never
     * uses. The array must have eight bytes from the start of the text.
     */
    static long packed(byte[] bytes, int from, int length) {
        return word(bytes, from) | (-1L << (4 * length) << (4 * length));
    }

    static long number(byte[] bytes, int from) {
        return Long.reverseBytes(word(bytes, from));
    }

    /** Writes a number as eight bytes, big-endian. */
    public static void putNumber(byte[] bytes, int at, long number) {
        WORDS.set(bytes, at, Long.reverseBytes(number));
    }

    /** Writes a number as four bytes, big-endian. */
    public static void putInt(byte[] bytes, int at, int number) {
        for (int place = 0; place < Integer.BYTES; place++) {
            bytes[at + place] = (byte) (number >> (Integer.SIZE - Byte.SIZE * (place + 1)));
        }
    }

    public static int hash(byte[] bytes, int from, int length) {
        long hash = length * GOLDEN_RATIO;
        int done = 0;
        for (; length - done > Long.BYTES; done += Long.BYTES) {
            hash = mix(hash ^ word(bytes, from + done));
        }
        hash = mix(hash ^ tail(bytes, from + done, length - done));
        return (int) ((hash * GOLDEN_RATIO) >>> Integer.SIZE);
    }

    static int hash(long word) {
        return (int) mix(word);
    }

    static int hash(long first, long second) {
        return (int) (((mix(first) ^ second ^ (second >>> Integer.SIZE)) * GOLDEN_RATIO) >>> Integer.SIZE);
    }

    public static boolean equal(byte[] left, int leftFrom, byte[] right, int rightFrom, int length) {
        long differing = 0;
        int done = 0;
        for (; length - done > Long.BYTES; done += Long.BYTES) {
            differing |= word(left, leftFrom + done) ^ word(right, rightFrom + done);
        }
        return differing == 0
                && tail(left, leftFrom + done, length - done) == tail(right, rightFrom + done, length - done);
    }

    /** Orders two runs of one length as unsigned bytes. */
    static int compare(byte[] left, int leftFrom, byte[] right, int rightFrom, int length) {
        int done = 0;
        while (length - done > Long.BYTES && word(left, leftFrom + done) == word(right, rightFrom + done)) {
            done += Long.BYTES;
        }
        int rest = Math.min(Long.BYTES, length - done);
        return Long.compareUnsigned(
                Long.reverseBytes(tail(left, leftFrom + done, rest)),
                Long.reverseBytes(tail(right, rightFrom + done, rest)));
    }

    /** Up to eight bytes, as the high end of a word. */
    public static long tail(byte[] bytes, int from, int length) {
        int half = (Long.SIZE - Byte.SIZE * length) / 2; // In two shifts, since one by 64 would shift nothing.
        return from + Long.BYTES <= bytes.length ? word(bytes, from) << half << half : tailAtEnd(bytes, from, length);
    }

    private static long tailAtEnd(byte[] bytes, int from, int length) {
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
