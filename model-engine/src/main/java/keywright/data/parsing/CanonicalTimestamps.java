package keywright.data.parsing;

import static keywright.data.parsing.CanonicalNumbers.twoDigits;
import static keywright.data.parsing.DigitWords.pair;

import keywright.language.types.Values;
import keywright.storage.columns.ByteRuns;
import keywright.storage.columns.ValueColumn.ArrayMapping;

/**
 * Reads timestamps as RFC 3339, SQL databases and cqlsh write them: {@code 2024-01-31T13:30:05.123Z}, perhaps with a space
 * for the {@code T}, with any fraction or none, and with an offset or nothing for the {@code Z}.
 *
 * @param inUtc whether a time that names no zone is in UTC
 */
record CanonicalTimestamps(boolean inUtc) implements ArrayMapping {
    private static final int DATE = "2024-01-31".length();
    private static final int CLOCK = "13:30:05".length();
    private static final int WHOLE_SECONDS = DATE + 1 + CLOCK;
    private static final int DIGITS_OF_MILLIS = 3;
    private static final int DIGITS_OF_NANOS = 9;
    private static final int NO_OFFSET = Integer.MIN_VALUE;

    @Override
    public boolean map(byte[] text, int from, int to, byte[] value, int at) {
        if (to - from < WHOLE_SECONDS || (text[from + DATE] != 'T' && text[from + DATE] != ' ')) {
            return false;
        }
        long day = epochDay(text, from);
        int second = secondOfDay(text, from + DATE + 1);
        int zone = fractionEnd(text, from + WHOLE_SECONDS, to);
        int offset = offsetSeconds(text, zone, to);
        long seconds = day * ClockText.SECONDS_PER_DAY + second - offset;
        ByteRuns.putNumber(value, at, seconds * 1000 + millis(text, from + WHOLE_SECONDS + 1, zone));
        return day != ParsedDateTime.NO_DAY && second >= 0 && offset != NO_OFFSET;
    }

    /** Reads a date that stands alone. */
    static boolean readDate(byte[] text, int from, int to, byte[] value, int at) {
        long day = to - from == DATE ? epochDay(text, from) : ParsedDateTime.NO_DAY;
        ByteRuns.putInt(value, at, Values.dateNumber(day));
        return day != ParsedDateTime.NO_DAY;
    }

    /** Reads a time of day that stands alone. */
    static boolean readTime(byte[] text, int from, int to, byte[] value, int at) {
        if (to - from < CLOCK || fractionEnd(text, from + CLOCK, to) != to) {
            return false;
        }
        int second = secondOfDay(text, from);
        int nanos = fraction(text, from + CLOCK + 1, to, DIGITS_OF_NANOS);
        ByteRuns.putNumber(value, at, second * ClockText.NANOS_PER_SECOND + nanos);
        return second >= 0;
    }

    private static long epochDay(byte[] text, int from) {
        long date = DigitWords.pairs(ByteRuns.word(text, from + 2), '-');
        int century = twoDigits(text, from);
        return century < 0
                ? ParsedDateTime.NO_DAY
                : ParsedDateTime.epochDay(century * 100 + pair(date, 0), pair(date, 1), pair(date, 2));
    }

    private static int secondOfDay(byte[] text, int from) {
        long clock = DigitWords.pairs(ByteRuns.word(text, from), ':');
        return ClockText.secondOfDay(pair(clock, 0), pair(clock, 1), pair(clock, 2));
    }

    /** The end of a point or a comma and up to nine digits, or else the start. */
    static int fractionEnd(byte[] text, int from, int to) {
        int end = CanonicalNumbers.skipDigits(text, from + 1, Math.min(to, from + 1 + DIGITS_OF_NANOS));
        return end > from + 1 && CanonicalNumbers.isMark(text[from]) ? end : from;
    }

    /** The whole milliseconds in the digits of a fraction of a second, of which there may be none. */
    static int millis(byte[] text, int from, int to) {
        return fraction(text, from, to, DIGITS_OF_MILLIS);
    }

    private static int fraction(byte[] text, int from, int to, int places) {
        int fraction = 0;
        for (int at = from; at < from + places; at++) {
            fraction = fraction * 10 + (at < to ? text[at] - '0' : 0);
        }
        return fraction;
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
