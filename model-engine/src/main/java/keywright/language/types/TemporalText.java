package keywright.language.types;

import static keywright.language.types.ScalarParser.require;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text forms of timestamps, dates and times. */
final class TemporalText {
    private static final long NANOS_PER_DAY = TimeUnit.DAYS.toNanos(1);
    private static final Pattern RAW = Pattern.compile("-?\\d+");
    private static final Pattern DATE_AND_TIME =
            Pattern.compile("(\\d+)-(\\d+)-(\\d+)[T ](\\d+):(\\d+)(?::(\\d+)(?:\\.(\\d{0,9}))?)?(\\D.*)?");
    private static final Pattern DATE_ALONE = Pattern.compile("(\\d{4}|-\\d{4,}|\\+\\d{5,})-(\\d\\d)-(\\d\\d)(\\D.*)?");
    private static final Pattern TIME_OF_DAY = Pattern.compile("(\\+?\\d+):(\\+?\\d+):(\\+?\\d+)(?:\\.(\\d{1,9}))?");
    private static final Pattern OFFSET = Pattern.compile(" ?(Z|[+-]\\d\\d(?::?\\d\\d)?)");
    private static final DateTimeFormatter TIMESTAMP =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss.SSSX", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm:ss.SSSSSSSSS", Locale.ROOT);

    private TemporalText() {}

    /** Cassandra reads a timestamp without a zone in the server's zone. Here that is UTC, as on most servers. */
    static long parseEpochMillis(String text) {
        Matcher full = DATE_AND_TIME.matcher(text);
        if (full.matches()) {
            require(number(full, 1) > 0);
            return epochMillis(dateAndTime(full), full.group(8));
        }
        Matcher date = DATE_ALONE.matcher(text);
        if (date.matches()) {
            return epochMillis(date(date).atStartOfDay(), date.group(4));
        }
        require(RAW.matcher(text).matches());
        return Long.parseLong(text);
    }

    /** As in Cassandra, a timestamp's day past the end of a short month is the last of that month. */
    private static LocalDate date(Matcher fields) {
        YearMonth month = YearMonth.of(number(fields, 1), number(fields, 2));
        int day = number(fields, 3);
        require(day <= 31);
        return month.atDay(Math.min(day, month.lengthOfMonth()));
    }

    private static LocalDateTime dateAndTime(Matcher fields) {
        int hour = number(fields, 4);
        LocalTime withinHour = LocalTime.of(0, number(fields, 5), number(fields, 6), nanos(fields.group(7)));
        boolean endOfDay = hour == 24 && withinHour.toNanoOfDay() < TimeUnit.MILLISECONDS.toNanos(1);
        return endOfDay ? date(fields).plusDays(1).atStartOfDay() : date(fields).atTime(withinHour.withHour(hour));
    }

    private static long epochMillis(LocalDateTime local, @Nullable String zone) {
        return local.atZone(zone == null ? ZoneOffset.UTC : zone(zone))
                .toInstant()
                .toEpochMilli();
    }

    private static ZoneId zone(String suffix) {
        Matcher offset = OFFSET.matcher(suffix);
        if (offset.matches()) {
            return ZoneOffset.of(offset.group(1));
        }
        try {
            return DateTimeFormatter.ofPattern(" z", Locale.US).parse(suffix, TemporalQueries.zone());
        } catch (DateTimeParseException notShortName) {
            return DateTimeFormatter.ofPattern(" zzzz", Locale.US).parse(suffix, TemporalQueries.zone());
        }
    }

    /** A bare number is the stored form, in which 1970-01-01 is 2^31. */
    static int parseEpochDay(String text) {
        if (RAW.matcher(text).matches()) {
            return Math.toIntExact(Math.addExact(Long.parseLong(text), Integer.MIN_VALUE));
        }
        return Math.toIntExact(LocalDate.parse(text).toEpochDay());
    }

    static long parseNanoOfDay(String text) {
        if (RAW.matcher(text).matches()) {
            return LocalTime.ofNanoOfDay(Long.parseLong(text)).toNanoOfDay();
        }
        Matcher fields = TIME_OF_DAY.matcher(text.trim());
        require(fields.matches());
        return LocalTime.of(number(fields, 1), number(fields, 2), number(fields, 3), nanos(fields.group(4)))
                .toNanoOfDay();
    }

    private static int number(Matcher fields, int group) {
        String digits = fields.group(group);
        return digits == null ? 0 : Integer.parseInt(digits);
    }

    private static int nanos(@Nullable String fraction) {
        return fraction == null ? 0 : Integer.parseInt(fraction + "0".repeat(9 - fraction.length()));
    }

    /** An export spells millions, and the formatter takes several times as long, so it gets only the unusual years. */
    static String timestamp(long epochMillis) {
        LocalDateTime time = LocalDateTime.ofEpochSecond(Math.floorDiv(epochMillis, 1000), 0, ZoneOffset.UTC);
        if (time.getYear() < 1 || time.getYear() > 9999) {
            return TIMESTAMP.format(Instant.ofEpochMilli(epochMillis));
        }
        char[] text = "0000-00-00 00:00:00.000Z".toCharArray();
        putDigits(time.getYear(), text, 4);
        putDigits(time.getMonthValue(), text, 7);
        putDigits(time.getDayOfMonth(), text, 10);
        putDigits(time.getHour(), text, 13);
        putDigits(time.getMinute(), text, 16);
        putDigits(time.getSecond(), text, 19);
        putDigits(Math.floorMod(epochMillis, 1000), text, 23);
        return new String(text);
    }

    private static void putDigits(int number, char[] text, int end) {
        for (int left = number, at = end - 1; left > 0; left /= 10, at--) {
            text[at] = (char) ('0' + left % 10);
        }
    }

    static String time(long nanoOfDay) {
        return TIME.format(LocalTime.ofNanoOfDay(Math.floorMod(nanoOfDay, NANOS_PER_DAY)));
    }
}
