package keywright.data.parsing;

import keywright.language.types.NativeType;
import keywright.storage.columns.ByteRuns;
import keywright.storage.columns.ValueColumn.ArrayMapping;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers and UUIDs in the one spelling that programs give them, straight from a file's bytes. That is several times
 * quicker than {@link ScalarReader}, which reads the same value from these spellings, and judges all others.
 */
final class CanonicalText {
    private static final long NONE = Long.MIN_VALUE;
    private static final int PLACE_OF_UUID_VERSION = 14;
    private static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13
    };

    private CanonicalText() {}

    /** The reader of a type's canonical texts, if it has one and the column's notation agrees with it. */
    static @Nullable ArrayMapping readerOf(NativeType type, Notation notation) {
        return switch (type) {
            case INT -> CanonicalText::readInt;
            case BIGINT -> (text, from, to, value, at) -> put(whole(text, from, to), value, at);
            case DOUBLE -> notation.hasDecimalPoints() ? CanonicalText::readDouble : null;
            case TIMESTAMP -> new CanonicalTimestamps(notation.isInUtc());
            case UUID -> CanonicalText::readUuid;
            case TIMEUUID ->
                (text, from, to, value, at) ->
                        readUuid(text, from, to, value, at) && text[from + PLACE_OF_UUID_VERSION] == '1';
            default -> null;
        };
    }

    private static boolean put(long number, byte[] value, int at) {
        ByteRuns.putNumber(value, at, number);
        return number != NONE;
    }

    private static boolean readInt(byte[] text, int from, int to, byte[] value, int at) {
        long number = whole(text, from, to);
        for (int place = 0; place < Integer.BYTES; place++) {
            value[at + place] = (byte) (number >> (Integer.SIZE - Byte.SIZE * (place + 1)));
        }
        return number == (int) number;
    }

    /** Digits without a leading zero, perhaps after a minus. */
    private static long whole(byte[] text, int from, int to) {
        boolean negative = from < to && text[from] == '-';
        long magnitude = unpadded(text, negative ? from + 1 : from, to);
        return magnitude < 0 ? NONE : negative ? -magnitude : magnitude;
    }

    private static long unpadded(byte[] text, int from, int to) {
        return to - from > 1 && text[from] == '0' ? -1 : digits(text, from, to);
    }

    /** The number that some digits spell; negative if there are none, too many for a {@code long}, or other bytes. */
    static long digits(byte[] text, int from, int to) {
        long number = 0;
        int faults = from < to && to - from <= NumberText.DIGITS_OF_A_LONG ? 0 : -1;
        for (int at = from; at < to; at++) {
            int digit = text[at] - '0';
            faults |= digit | (9 - digit);
            number = number * 10 + digit;
        }
        return faults < 0 ? -1 : number;
    }

    /** A double holds so few digits exactly, and also their power of ten, so one division rounds as a parser would. */
    private static boolean readDouble(byte[] text, int from, int to, byte[] value, int at) {
        if (from == to || to - from > NumberText.DIGITS_OF_A_DOUBLE) {
            return false;
        }
        boolean negative = text[from] == '-';
        int point = to - 1;
        while (point >= from && text[point] != '.') {
            point--;
        }
        boolean hasPoint = point >= from;
        long whole = unpadded(text, negative ? from + 1 : from, hasPoint ? point : to);
        long fraction = hasPoint ? digits(text, point + 1, to) : 0;
        if (whole < 0 || fraction < 0) {
            return false;
        }
        double scale = POWERS_OF_TEN[hasPoint ? to - point - 1 : 0];
        double magnitude = (whole * scale + fraction) / scale;
        ByteRuns.putNumber(value, at, Double.doubleToRawLongBits(negative ? -magnitude : magnitude));
        return true;
    }

    private static boolean readUuid(byte[] text, int from, int to, byte[] value, int at) {
        if (to - from != ScalarReader.UUID_LENGTH
                || text[from + 8] != '-'
                || text[from + 13] != '-'
                || text[from + 18] != '-'
                || text[from + 23] != '-') {
            return false;
        }
        long first = DigitWords.hexadecimal(ByteRuns.word(text, from));
        long second = DigitWords.hexadecimal(aroundDash(text, from + 13));
        long third = DigitWords.hexadecimal(aroundDash(text, from + 23));
        long fourth = DigitWords.hexadecimal(ByteRuns.word(text, from + 28));
        ByteRuns.putNumber(value, at, first << Integer.SIZE | second);
        ByteRuns.putNumber(value, at + Long.BYTES, third << Integer.SIZE | fourth);
        return (first | second | third | fourth) >= 0;
    }

    /** The four bytes before a place and the four after it, as one word. */
    private static long aroundDash(byte[] text, int dash) {
        return ByteRuns.word(text, dash - Long.BYTES) >>> Integer.SIZE | ByteRuns.word(text, dash + 1) << Integer.SIZE;
    }
}
