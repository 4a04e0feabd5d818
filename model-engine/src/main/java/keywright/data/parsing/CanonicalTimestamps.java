package keywright.data.parsing;

import static keywright.data.parsing.DigitWords.pair;

import keywright.storage.columns.ByteRuns;
import keywright.storage.columns.ValueColumn.ArrayMapping;

/**
 * Reads timestamps as RFC 3339, SQL databases and cqlsh write them: {@code 2024-01-31T13:30:05.123Z}, perhaps with a space
 * for the {@code T}, with any fraction or none, and with an offset or nothing for the {@code Z}.
 *
 * @param inUtc whether a time that names no zone is in UTC
 */
record CanonicalTimestamps(boolean inUtc) implements ArrayMapping {
    private static final int WHOLE_SECONDS = "2024-01-31T13:30:05".length();
    private static final int DIGITS_OF_MILLIS = 3;
    private static final int DIGITS_OF_NANOS = 9;
    private static final int NO_OFFSET = Integer.MIN_VALUE;

    @Override
    public boolean map(byte[] text, int from, int to, byte[] value, int at) {
        if (to - from < WHOLE_SECONDS || (text[from + 10] != 'T' && text[from + 10] != ' ')) {
            return false;
        }
        long date = DigitWords.pairs(ByteRuns.word(text, from + 2), '-');
        long clock = DigitWords.pairs(ByteRuns.word(text, from + 11), ':');
        int century = twoDigits(text, from);
        long day = century < 0
                ? ParsedDateTime.NO_DAY
                : ParsedDateTime.epochDay(century * 100 + pair(date, 0), pair(date, 1), pair(date, 2));
        int second = ClockText.secondOfDay(pair(clock, 0), pair(clock, 1), pair(clock, 2));
        int zone = fractionEnd(text, from + WHOLE_SECONDS, to);
        int offset = offsetSeconds(text, zone, to);
        long seconds = day * ClockText.SECONDS_PER_DAY + second - offset;
        ByteRuns.putNumber(value, at, seconds * 1000 + millis(text, from + WHOLE_SECONDS + 1, zone));
        return day != ParsedDateTime.NO_DAY && second >= 0 && offset != NO_OFFSET;
    }

    private static int twoDigits(byte[] text, int at) {
        return isDigit(text[at]) && isDigit(text[at + 1]) ? (text[at] - '0') * 10 + text[at + 1] - '0' : -1;
    }

    private static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    /** The end of a point and up to nine digits, or else the start. */
    private static int fractionEnd(byte[] text, int from, int to) {
        int at = from + 1;
        while (at < to && at - from <= DIGITS_OF_NANOS && isDigit(text[at])) {
            at++;
        }
        return at > from + 1 && text[from] == '.' ? at : from;
    }

    private static int millis(byte[] text, int from, int to) {
        int millis = 0;
        for (int at = from; at < from + DIGITS_OF_MILLIS; at++) {
            millis = millis * 10 + (at < to ? text[at] - '0' : 0);
        }
        return millis;
    }

    /** From nothing, {@code Z}, {@code +01}, {@code +0100} or {@code +01:00}. */
    private int offsetSeconds(byte[] text, int from, int to) {
        int length = to - from;
        if (length <= 1) {
            return (length == 0 ? inUtc : text[from] == 'Z') ? 0 : NO_OFFSET;
        }
        boolean hasMinutes = length == "+0100".length() || (length == "+01:00".length() && text[from + 3] == ':');
        if ((text[from] != '+' && text[from] != '-') || !(hasMinutes || length == "+01".length())) {
            return NO_OFFSET;
        }
        int seconds = ClockText.offsetSeconds(twoDigits(text, from + 1), hasMinutes ? twoDigits(text, to - 2) : 0);
        return seconds < 0 ? NO_OFFSET : text[from] == '-' ? -seconds : seconds;
    }
}
