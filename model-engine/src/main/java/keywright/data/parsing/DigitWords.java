package keywright.data.parsing;

/**
 * Reads the digits in eight bytes of text all at once, with arithmetic that works on each byte of a word. The first byte
 * is the lowest, as {@link keywright.storage.columns.ByteRuns#word} gives it.
 */
final class DigitWords {
    /** Every byte of it is -1 too. */
    private static final long NONE = -1;

    private static final long ONES = 0x0101_0101_0101_0101L;
    private static final long TOP_BITS = ONES << 7;

    /** A 1 in each byte that stands between two pairs of digits. */
    private static final long BETWEEN_PAIRS = 0x0000_0100_0001_0000L;

    private static final long IN_PAIRS = ONES - BETWEEN_PAIRS;

    private DigitWords() {}

    /** Three numbers of two digits each, as in {@code 24-01-31} or {@code 13:30:05}, to be taken apart by {@link #pair}. */
    static long pairs(long word, char separator) {
        long digits = word ^ ('0' * IN_PAIRS + separator * BETWEEN_PAIRS);
        // The sum has the top bit of a byte set if a digit is over 9, or if a separator is another one.
        long faults = (digits | (digits + (0x7F * ONES - 9 * IN_PAIRS))) & TOP_BITS;
        return faults == 0 ? digits * 10 + (digits >>> Byte.SIZE) : NONE;
    }

    /** The first, second or third of some {@link #pairs}, counted from 0; -1 if the word held no such pairs. */
    static int pair(long pairs, int index) {
        return (byte) (pairs >>> (3 * Byte.SIZE * index));
    }

    /** The number that eight hexadecimal digits spell, in either letter case; negative if there is another byte. */
    static long hexadecimal(long word) {
        long letters = between(word | ' ' * ONES, 'a', 'f');
        if (((between(word, '0', '9') | letters) & ~word) != TOP_BITS) {
            return NONE;
        }
        long digits = Long.reverseBytes((word & 0x0F * ONES) + 9 * (letters >>> 7));
        long bytes = (digits | digits >>> 4) & 0x00FF_00FF_00FF_00FFL;
        long halves = (bytes | bytes >>> 8) & 0x0000_FFFF_0000_FFFFL;
        return (halves | halves >>> 16) & 0xFFFF_FFFFL;
    }

    /** The number that eight decimal digits spell; negative if there is another byte. */
    static long decimal(long word) {
        if ((between(word, '0', '9') & ~word) != TOP_BITS) {
            return NONE;
        }
        long digits = word & 0x0F * ONES;
        long twos = (digits * 10 + (digits >>> 8)) & 0x00FF_00FF_00FF_00FFL;
        long fours = (twos * 100 + (twos >>> 16)) & 0x0000_FFFF_0000_FFFFL;
        return (fours * 10_000 + (fours >>> 32)) & 0xFFFF_FFFFL;
    }

    /** The top bit of each byte that is a point or a comma. The two differ in one bit. */
    static long marks(long word) {
        return between((word & ~TOP_BITS) | ('.' ^ ',') * ONES, '.', '.') & ~word;
    }

    /** The top bit of each byte that lies in a range, provided that all are ASCII. */
    private static long between(long word, char low, char high) {
        return (word + (0x80 - low) * ONES) & ~(word + (0x7F - high) * ONES) & TOP_BITS;
    }
}
