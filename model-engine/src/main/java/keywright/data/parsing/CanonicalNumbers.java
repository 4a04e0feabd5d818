package keywright.data.parsing;

import keywright.storage.columns.ByteRuns;

/** Reads digits and whole numbers from bytes. A canonical number has no leading zero, and may have a minus. */
final class CanonicalNumbers {
    private static final long NONE = Long.MIN_VALUE;

    /** So many digits stay below 2 to the 64th, so a number that is too large for a {@code long} comes out negative. */
    private static final int MOST_DIGITS = NumberText.DIGITS_OF_A_LONG + 1;

    private CanonicalNumbers() {}

    static boolean readInt(byte[] text, int from, int to, byte[] value, int at) {
        long number = whole(text, from, to);
        ByteRuns.putInt(value, at, (int) number);
        return number == (int) number;
    }

    static boolean readBigint(byte[] text, int from, int to, byte[] value, int at) {
        long number = whole(text, from, to);
        ByteRuns.putNumber(value, at, number);
        return number != NONE;
    }

    private static long whole(byte[] text, int from, int to) {
        boolean negative = from < to && text[from] == '-';
        long magnitude = unpadded(text, negative ? from + 1 : from, to);
        return magnitude < 0 || (negative && magnitude == 0) ? NONE : negative ? -magnitude : magnitude;
    }

    /** As {@link #digits}, and also negative if there is a leading zero. */
    static long unpadded(byte[] text, int from, int to) {
        return to - from > 1 && text[from] == '0' ? -1 : digits(text, from, to);
    }

    /** The number that some digits spell; negative if there are none, too many for a {@code long}, or other bytes. */
    static long digits(byte[] text, int from, int to) {
        long number = 0;
        int faults = from < to && to - from <= MOST_DIGITS ? 0 : -1;
        int at = from;
        if (to - from >= Long.BYTES) {
            number = DigitWords.decimal(ByteRuns.word(text, from));
            faults |= (int) number;
            at += Long.BYTES;
        }
        for (; at < to; at++) {
            int digit = text[at] - '0';
            faults |= digit | (9 - digit);
            number = number * 10 + digit;
        }
        return faults < 0 ? -1 : number;
    }

    /** The number that two digits spell, or -1. */
    static int twoDigits(byte[] text, int at) {
        return isDigit(text[at]) && isDigit(text[at + 1]) ? (text[at] - '0') * 10 + text[at + 1] - '0' : -1;
    }

    /** Whether a text is a point and nothing but digits. */
    static boolean isFraction(byte[] text, int from, int to) {
        return text[from] == '.' && skipDigits(text, from + 1, to) == to;
    }

    /** Where a run of digits ends. */
    static int skipDigits(byte[] text, int from, int to) {
        int at = from;
        while (at < to && isDigit(text[at])) {
            at++;
        }
        return at;
    }

    static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    /** Whether it is a point or a comma. */
    static boolean isMark(byte character) {
        return character == '.' || character == ',';
    }
}
