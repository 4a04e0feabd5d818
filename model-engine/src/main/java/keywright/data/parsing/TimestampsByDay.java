package keywright.data.parsing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static keywright.data.parsing.CanonicalNumbers.isDigit;
import static keywright.data.parsing.CanonicalNumbers.twoDigits;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.columns.ByteRuns;
import keywright.storage.columns.ValueColumn.ArrayMapping;
import org.jspecify.annotations.Nullable;

/**
 * Reads timestamps in any spelling from bytes. Texts that differ only in the digits of their clocks, as {@code 1/31/2024
 * 1:30:05 PM} and {@code 1/31/2024 4:15:00 PM} do, are of one day or half day. The column's {@link Notation} is asked once
 * when that starts and ends, and after that only the clock is read. Any thread may use it.
 */
final class TimestampsByDay implements ArrayMapping {
    private static final int MOST_SLOTS = 1 << 16;
    private static final int LONGEST = 80;
    private static final int NONE = -1;

    /** Asking about a day takes as long as reading a few texts in the general way, so it must stay rare. */
    private static final int TEXTS_PER_QUESTION = 16;

    private static final int FREE_QUESTIONS = 1000;
    private static final Day UNKNOWN = new Day(new byte[0], new byte[0], 0, null);

    /**
     * The hours that a clock shows, and its first and last reading. Only the last has a fraction, so that the two disagree
     * where a fraction changes the date: with one, {@code 1-01-01} is cqlsh's year 1, and without, it is in 2001.
     */
    private enum Dial {
        TWENTY_FOUR(0, 24, "00:00:00", "23:59:59.999"),
        TWELVE(1, 12, "12:00:00", "11:59:59.999");

        private final int leastHour;
        private final int hours;
        private final String first;
        private final String last;

        Dial(int leastHour, int hours, String first, String last) {
            this.leastHour = leastHour;
            this.hours = hours;
            this.first = first;
            this.last = last;
        }

        /** The hours since the first reading, or -1 if the dial has no such hour. */
        int elapsed(int hour) {
            return hour < leastHour || hour >= leastHour + hours ? NONE : hour == hours ? 0 : hour;
        }
    }

    /**
     * What stands before and after a clock, and when the clock shows its first reading.
     *
     * @param dial null if the clock does not tell the time since then, as on the day when it is put forward
     */
    @SuppressWarnings("ArrayRecordComponent") // Days are never compared.
    private record Day(
            byte[] before,
            byte[] after,
            long start,
            @Nullable Dial dial) {
        boolean surrounds(byte[] text, int from, int clock, int clockEnd, int to) {
            return before.length == clock - from
                    && after.length == to - clockEnd
                    && ByteRuns.equal(before, 0, text, from, before.length)
                    && ByteRuns.equal(after, 0, text, clockEnd, after.length);
        }
    }

    private final Notation notation;

    /** The latest day for each hash. A day does not change, so threads share them without a lock. */
    private final @Nullable Day[] days;

    private final AtomicInteger questionsLeft;

    /** @param texts about how many will be read */
    TimestampsByDay(Notation notation, int texts) {
        this.notation = notation;
        questionsLeft = new AtomicInteger(FREE_QUESTIONS + texts / TEXTS_PER_QUESTION);
        days = new Day[Math.min(MOST_SLOTS, Integer.highestOneBit(texts | 1))];
    }

    @Override
    public boolean map(byte[] text, int from, int to, byte[] value, int at) {
        int colon = to - from > LONGEST ? NONE : colonAfterHour(text, from, to);
        if (colon == NONE) {
            return false;
        }
        int clock = isDigit(text[colon - 2]) ? colon - 2 : colon - 1;
        boolean hasSeconds = colon + 6 <= to && text[colon + 3] == ':';
        int secondsEnd = hasSeconds ? colon + 6 : colon + 3;
        int end = hasSeconds ? CanonicalTimestamps.fractionEnd(text, secondsEnd, to) : secondsEnd;
        if (end < to && CanonicalNumbers.isMark(text[end])) {
            return false;
        }
        Day day = dayAround(text, from, clock, end, to);
        int hour = clock == colon - 1 ? text[clock] - '0' : twoDigits(text, clock);
        int second = ClockText.secondOfDay(
                day.dial() == null ? NONE : day.dial().elapsed(hour),
                twoDigits(text, colon + 1),
                hasSeconds ? twoDigits(text, colon + 4) : 0);
        ByteRuns.putNumber(
                value, at, day.start() + second * 1000L + CanonicalTimestamps.millis(text, secondsEnd + 1, end));
        return second >= 0;
    }

    /** The first colon that follows one or two digits and has room for minutes. In a web server's log, one follows the year. */
    private static int colonAfterHour(byte[] text, int from, int to) {
        for (int at = from + 3; at < to - 2; at++) {
            if (text[at] == ':' && isDigit(text[at - 1]) && !(isDigit(text[at - 2]) && isDigit(text[at - 3]))) {
                return at;
            }
        }
        return NONE;
    }

    private Day dayAround(byte[] text, int from, int clock, int clockEnd, int to) {
        int hash = ByteRuns.hash(text, from, clock - from) + ByteRuns.hash(text, clockEnd, to - clockEnd);
        int slot = hash & (days.length - 1);
        Day day = days[slot];
        if (day != null && day.surrounds(text, from, clock, clockEnd, to)) {
            return day;
        }
        if (questionsLeft.getAndDecrement() <= 0) {
            return UNKNOWN;
        }
        day = ask(Arrays.copyOfRange(text, from, clock), Arrays.copyOfRange(text, clockEnd, to));
        days[slot] = day;
        return day;
    }

    private Day ask(byte[] before, byte[] after) {
        for (Dial dial : Dial.values()) {
            Long start = millis(before, dial.first, after);
            Long end = start == null ? null : millis(before, dial.last, after);
            if (start != null && end != null && end - start == dial.hours * 3_600_000L - 1) {
                return new Day(before, after, start, dial);
            }
        }
        return new Day(before, after, 0, null);
    }

    /** A doubt is left to the general reader, which names the file's own text. */
    private @Nullable Long millis(byte[] before, String clock, byte[] after) {
        try {
            ParsedDateTime moment = notation.date(new String(before, UTF_8) + clock + new String(after, UTF_8));
            Bytes value = moment == null ? null : notation.value(moment, NativeType.TIMESTAMP);
            return value == null ? null : Values.toLong(value);
        } catch (Ambiguity doubt) {
            return null;
        }
    }
}
