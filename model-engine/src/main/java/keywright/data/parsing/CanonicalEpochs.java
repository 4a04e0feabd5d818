package keywright.data.parsing;

import static keywright.data.parsing.CanonicalNumbers.digits;
import static keywright.data.parsing.CanonicalNumbers.isFraction;
import static keywright.data.parsing.CanonicalNumbers.skipDigits;

import keywright.data.parsing.ValueFormat.EpochUnit;
import keywright.storage.columns.ByteRuns;
import keywright.storage.columns.ValueColumn.ArrayMapping;

/**
 * Reads times that count from 1970 from bytes, as in {@code 1700000000} and {@code 1700000000.25}. It takes those that
 * have ten digits of seconds, from 2001 to 2286, so that their first thirteen digits are the milliseconds.
 */
record CanonicalEpochs(EpochUnit unit) implements ArrayMapping {
    private static final int DIGITS_OF_SECONDS = 10;
    private static final int DIGITS_OF_MILLIS = 13;
    private static final int LONGEST = 30;

    @Override
    public boolean map(byte[] text, int from, int to, byte[] value, int at) {
        int point = from + DIGITS_OF_SECONDS + unit.decimals();
        if (point > to || to - from > LONGEST || (point < to && !isFraction(text, point, to))) {
            return false;
        }
        int wholeMillisEnd = Math.min(point, from + DIGITS_OF_MILLIS);
        long whole = digits(text, from, wholeMillisEnd);
        long millis =
                unit == EpochUnit.SECONDS ? whole * 1000 + CanonicalTimestamps.millis(text, point + 1, to) : whole;
        ByteRuns.putNumber(value, at, millis);
        return whole >= 0 && skipDigits(text, wholeMillisEnd, point) == point;
    }
}
