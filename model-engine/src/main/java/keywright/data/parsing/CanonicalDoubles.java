package keywright.data.parsing;

import static keywright.data.parsing.CanonicalNumbers.isDigit;
import static keywright.data.parsing.CanonicalNumbers.skipDigits;

import keywright.data.parsing.ValueFormat.DecimalMark;
import keywright.storage.columns.ByteRuns;
import keywright.storage.columns.ValueColumn.ArrayMapping;

/**
 * Reads doubles from bytes, as in {@code -12.5}, {@code 1,234.50} and {@code 1.25e-7}, if a double keeps all their digits.
 *
 * @param mark what stands before a fraction
 * @param groupMark what may stand between groups of three digits
 */
record CanonicalDoubles(char mark, char groupMark) implements ArrayMapping {
    private static final int GROUP = 3;
    private static final int DIGITS_OF_AN_EXPONENT = 3;
    private static final int MALFORMED = Integer.MIN_VALUE;

    /** A {@code long} has room for another digit after those of a smaller number. */
    private static final long FULL = 100_000_000_000_000_000L;

    /** What eight more digits multiply a number by. */
    private static final long WORD_OF_DIGITS = 100_000_000;

    CanonicalDoubles(DecimalMark mark) {
        this(mark == DecimalMark.POINT ? '.' : ',', mark == DecimalMark.POINT ? ',' : '.');
    }

    @Override
    public boolean map(byte[] text, int from, int to, byte[] value, int at) {
        boolean negative = from < to && text[from] == '-';
        int start = negative ? from + 1 : from;
        int end = skipDigits(text, start, to);
        long significand = CanonicalNumbers.unpadded(text, start, end);
        boolean mayHaveGroups = significand > 0 && end - start <= GROUP;
        for (; mayHaveGroups && significand < FULL / 100 && isGroup(text, end, to); end += 1 + GROUP) {
            significand = significand * 1000 + CanonicalNumbers.digits(text, end + 1, end + 1 + GROUP);
        }
        if (significand < 0 || to - from > NumberText.LONGEST) {
            return false;
        }
        double magnitude = hasFraction(text, end, to)
                ? withFraction(significand, text, end + 1, to)
                : withExponent(significand, 0, text, end, to);
        ByteRuns.putNumber(value, at, Double.doubleToRawLongBits(negative ? -magnitude : magnitude));
        return !Double.isNaN(magnitude);
    }

    private boolean hasFraction(byte[] text, int from, int to) {
        return from + 1 < to && text[from] == mark && isDigit(text[from + 1]);
    }

    /** Reads on from just after the decimal mark. Gives NaN if the rest is not canonical. */
    private static double withFraction(long whole, byte[] text, int from, int to) {
        long significand = whole;
        int end = from;
        for (; significand < FULL / WORD_OF_DIGITS * 10 && end + Long.BYTES <= to; end += Long.BYTES) {
            long eight = DigitWords.decimal(ByteRuns.word(text, end));
            if (eight < 0) {
                break;
            }
            significand = significand * WORD_OF_DIGITS + eight;
        }
        for (; end < to && isDigit(text[end]) && significand < FULL; end++) {
            significand = significand * 10 + (text[end] - '0');
        }
        int scale = end - from;
        while (end < to && text[end] == '0') {
            end++;
        }
        return withExponent(significand, scale, text, end, to);
    }

    /**
     * Reads on from just after the digits. Gives NaN if the rest is not canonical.
     *
     * @param scale how many of the significand's digits stand after the mark
     */
    private static double withExponent(long significand, int scale, byte[] text, int from, int to) {
        int exponent = exponent(text, from, to);
        return exponent == MALFORMED ? Double.NaN : DecimalRounding.toDouble(significand, scale - exponent);
    }

    private boolean isGroup(byte[] text, int from, int to) {
        return from < to && text[from] == groupMark && skipDigits(text, from + 1, to) == from + 1 + GROUP;
    }

    /** The power of ten that the rest of a text gives: 0 if there is no rest, and {@link #MALFORMED} if it is no exponent. */
    private static int exponent(byte[] text, int from, int to) {
        if (from == to) {
            return 0;
        }
        boolean signed = from + 1 < to && (text[from + 1] == '-' || text[from + 1] == '+');
        int start = signed ? from + 2 : from + 1;
        long power = to - start > DIGITS_OF_AN_EXPONENT ? -1 : CanonicalNumbers.digits(text, start, to);
        if (power < 0 || (text[from] != 'e' && text[from] != 'E')) {
            return MALFORMED;
        }
        return (int) (text[from + 1] == '-' ? -power : power);
    }
}
