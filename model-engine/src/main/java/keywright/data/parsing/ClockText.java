package keywright.data.parsing;

import java.time.ZoneId;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a time of day, such as {@code 13:30}, {@code 1:30:05 PM} or {@code 13:30:05.123+01:00}, in one pass. */
final class ClockText {
    static final long NONE = -1;

    static final int SECONDS_PER_DAY = 86_400;

    static final long NANOS_PER_SECOND = 1_000_000_000;
    private static final int LARGEST_OFFSET_HOURS = 18;

    /** What Java, JavaScript and Go print after an offset: the zone's name and, in Go, a monotonic clock's reading. */
    private static final Pattern AFTER_OFFSET =
            Pattern.compile("\\[[\\w/+:-]+]| \\([^()]+\\)| (?:[A-Z][A-Za-z]{2,4}|[-+]\\d{2,4})(?: m=[-+][\\d.]+)?");

    private final String text;
    private int at;

    private ClockText(String text, int from) {
        this.text = text;
        at = from;
    }

    /** The nanoseconds since midnight of a text that is a time of day and nothing more, or {@link #NONE}. */
    static long nanoOfDay(String text) {
        ClockText clock = new ClockText(text, 0);
        long nanos = clock.time();
        return clock.at == text.length() ? nanos : NONE;
    }

    /** A day at the time, and in the zone, that the rest of a text gives. */
    static @Nullable ParsedDateTime on(ParsedDateTime day, String text, int from) {
        ClockText clock = new ClockText(text, from);
        long nanos = clock.time();
        return nanos == NONE ? null : clock.inZone(day, nanos);
    }

    private long time() {
        int hour = number(1, 2);
        int minute = skip(':') ? number(2, 2) : -1;
        boolean hasSeconds = skip(':');
        int second = hasSeconds ? number(2, 2) : 0;
        long fraction = hasSeconds && (skip('.') || skip(',')) ? fraction() : 0;
        int seconds = secondOfDay(onTwentyFourHourClock(hour), minute, second);
        return seconds >= 0 && fraction >= 0 ? seconds * NANOS_PER_SECOND + fraction : NONE;
    }

    /** The seconds since midnight, or -1 if no clock shows that time. */
    static int secondOfDay(int hour, int minute, int second) {
        boolean valid = hour >= 0 && hour < 24 && minute >= 0 && minute < 60 && second >= 0 && second < 60;
        return valid ? (hour * 60 + minute) * 60 + second : -1;
    }

    /** How far a zone is from UTC, or -1 if none is so far. */
    static int offsetSeconds(int hours, int minutes) {
        return hours <= LARGEST_OFFSET_HOURS ? secondOfDay(hours, minutes, 0) : -1;
    }

    private long fraction() {
        int start = at;
        long nanos = number(1, 9);
        for (int digits = at - start; digits < 9; digits++) {
            nanos *= 10;
        }
        return nanos;
    }

    private int onTwentyFourHourClock(int hour) {
        int before = at;
        skipSpace();
        boolean morning = skipWord("AM");
        if (morning || skipWord("PM")) {
            return hour < 1 || hour > 12 ? -1 : hour % 12 + (morning ? 0 : 12);
        }
        at = before;
        return hour;
    }

    private @Nullable ParsedDateTime inZone(ParsedDateTime day, long nanos) {
        skipSpace();
        if (at == text.length()) {
            return day.at(nanos, "");
        }
        int start = at;
        Integer offset = offsetSeconds();
        if (offset != null
                && (at == text.length()
                        || AFTER_OFFSET.matcher(text).region(at, text.length()).matches())) {
            return day.at(nanos, "").atOffset(offset);
        }
        String name = text.substring(start);
        ZoneId zone = ZoneNames.find(name);
        if (zone != null) {
            return day.at(nanos, name).in(zone);
        }
        return ZoneNames.looksLikeAbbreviation(name) ? day.at(nanos, name) : null;
    }

    private @Nullable Integer offsetSeconds() {
        if (skip('Z')) {
            return 0;
        }
        boolean universal = skipWord("UTC") || skipWord("GMT");
        int sign = skip('+') ? 1 : skip('-') ? -1 : 0;
        if (sign == 0) {
            return universal ? 0 : null;
        }
        int hours = number(1, 2);
        boolean hasMinutes = skip(':') || (at < text.length() && Character.isDigit(text.charAt(at)));
        int minutes = hasMinutes ? number(2, 2) : 0;
        int seconds = offsetSeconds(hours, minutes);
        return seconds < 0 ? null : sign * seconds;
    }

    /** A number of so many digits, or -1. */
    private int number(int fewest, int most) {
        int start = at;
        int number = 0;
        while (at < text.length() && at - start < most && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            number = number * 10 + (text.charAt(at++) - '0');
        }
        return at - start >= fewest ? number : -1;
    }

    private void skipSpace() {
        if (!skip(' ')) {
            skip('\u202f');
        }
    }

    private boolean skip(char expected) {
        boolean found = at < text.length() && text.charAt(at) == expected;
        at += found ? 1 : 0;
        return found;
    }

    private boolean skipWord(String word) {
        int end = at + word.length();
        boolean found = text.regionMatches(true, at, word, 0, word.length())
                && (end == text.length() || !Character.isLetter(text.charAt(end)));
        at += found ? word.length() : 0;
        return found;
    }
}
