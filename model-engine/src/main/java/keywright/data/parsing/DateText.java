package keywright.data.parsing;

import java.time.Month;
import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.data.parsing.ValueFormat.DateOrder;
import org.jspecify.annotations.Nullable;

/** Dates as people write them, with or without a time of day. */
final class DateText {
    private static final int LONGEST = 100;
    private static final int ISO_LENGTH = "2024-01-31".length();
    /** As POSIX reads them, the years 69 to 99 are in the 1900s. */
    private static final int FIRST_SHORT_YEAR = 69;

    private static final String BEFORE_TIME = "(?:$|,? +(?:at )?|[T:])";
    private static final String WEEKDAY = "(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? +)?";
    private static final Pattern NUMERIC =
            Pattern.compile("(\\d{4}|\\d\\d?)([-/.])(\\d\\d?)\\2(\\d{4}|\\d\\d?)" + BEFORE_TIME);
    private static final Pattern DAY_FIRST = Pattern.compile(
            WEEKDAY + "(?<day>\\d\\d?)(?:st|nd|rd|th|\\.)?[-/ ]?(?<month>[a-z]{3,9})\\.?,?[-/ ]?(?<year>\\d{4}|\\d\\d)"
                    + BEFORE_TIME,
            Pattern.CASE_INSENSITIVE);
    private static final Pattern MONTH_FIRST = Pattern.compile(
            WEEKDAY + "(?<month>[a-z]{3,9})\\.?[- ]+(?<day>\\d\\d?)(?:st|nd|rd|th)?,?[- ](?<year>\\d{4})" + BEFORE_TIME,
            Pattern.CASE_INSENSITIVE);
    private static final Pattern SHORT_WITHOUT_SLASHES = Pattern.compile("\\d\\d?[-.]\\d\\d?[-.]\\d\\d?");

    /** cqlsh does not pad the year of a timestamp, and always gives a fraction and a zone. */
    private static final Pattern EARLY_YEAR =
            Pattern.compile("\\d{1,3}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d\\.\\d{3,6}[-+]\\d{4}");

    /** As C's ctime, Java's Date and Apache's error log write it: {@code Sun Dec 04 04:47:44 UTC 2005}. */
    private static final Pattern YEAR_LAST = Pattern.compile(
            WEEKDAY + "(?<month>[a-z]{3}) +(?<day>\\d\\d?) (?<time>\\d\\d?:.+) (?<year>\\d{4})",
            Pattern.CASE_INSENSITIVE);

    private DateText() {}

    /** A date that starts with {@code 2024-01-31}. Most do, so this uses no regular expression. */
    static @Nullable ParsedDateTime iso(String text) {
        if (text.length() < ISO_LENGTH || text.charAt(4) != '-' || text.charAt(7) != '-') {
            return null;
        }
        int year = digits(text, 0, 4);
        ParsedDateTime day =
                year < 0 ? null : ParsedDateTime.ofDay(year, digits(text, 5, 7), digits(text, 8, ISO_LENGTH));
        if (day == null || text.length() == ISO_LENGTH) {
            return day;
        }
        char between = text.charAt(ISO_LENGTH);
        return between == 'T' || between == ' ' ? ClockText.on(day, text, ISO_LENGTH + 1) : null;
    }

    /** A text as a date in each order. The order counts only where the month is a number and the year is not first. */
    interface Readings {
        @Nullable
        ParsedDateTime in(DateOrder order);
    }

    /** A date in any spelling. */
    static Readings read(String text) {
        Matcher numeric = NUMERIC.matcher(text);
        if (text.length() <= LONGEST && numeric.lookingAt() && !isEarly(text)) {
            return order -> withTime(numericDay(numeric, order), text, numeric.end());
        }
        ParsedDateTime only = text.length() > LONGEST ? null : isEarly(text) ? early(text) : named(text);
        return order -> only;
    }

    private static boolean isEarly(String text) {
        return text.lastIndexOf('-', 3) > 0 && EARLY_YEAR.matcher(text).matches();
    }

    private static @Nullable ParsedDateTime early(String text) {
        return iso("0".repeat(4 - text.indexOf('-')) + text);
    }

    private static @Nullable ParsedDateTime named(String text) {
        Matcher parts = DAY_FIRST.matcher(text);
        if (parts.lookingAt() || parts.usePattern(MONTH_FIRST).reset().lookingAt()) {
            return withTime(namedDay(parts), text, parts.end());
        }
        return parts.usePattern(YEAR_LAST).reset().matches() ? withTime(namedDay(parts), parts.group("time"), 0) : null;
    }

    private static @Nullable ParsedDateTime namedDay(Matcher parts) {
        return day(parts.group("year"), month(parts.group("month")), parts.group("day"));
    }

    /** The one order in which the text is a date, if it is not one in both or neither. */
    static @Nullable DateOrder orderShownBy(String text) {
        Readings readings = read(text);
        boolean dayFirst = readings.in(DateOrder.DMY) != null;
        boolean monthFirst = readings.in(DateOrder.MDY) != null;
        return dayFirst == monthFirst ? null : dayFirst ? DateOrder.DMY : DateOrder.MDY;
    }

    /** A quick test before {@link #orderShownBy}: only a number that is too large for a month shows an order. */
    static boolean mayShowOtherOrder(byte[] text, int from, int to, Collection<DateOrder> known) {
        if (from == to || !CanonicalNumbers.isDigit(text[from])) {
            return from < to && text[from] <= ' ';
        }
        if (exceedsMonths(text, from, to)) {
            return !known.contains(DateOrder.DMY);
        }
        return (exceedsMonths(text, from + 2, to) || exceedsMonths(text, from + 3, to))
                && !known.contains(DateOrder.MDY);
    }

    private static boolean exceedsMonths(byte[] text, int from, int to) {
        return from + 2 <= to && CanonicalNumbers.twoDigits(text, from) > Month.DECEMBER.getValue();
    }

    /** Whether the text is as likely to be a version or a code, as {@code 1.2.10} is. */
    static boolean isDoubtful(String text) {
        return text.length() < ISO_LENGTH && SHORT_WITHOUT_SLASHES.matcher(text).matches();
    }

    /** A date written as {@code 20240131} or {@code 20240131133000}. */
    static @Nullable ParsedDateTime compact(String text) {
        int year = text.length() == 8 || text.length() == 14 ? digits(text, 0, 4) : -1;
        ParsedDateTime day =
                year < 1800 || year > 2200 ? null : ParsedDateTime.ofDay(year, digits(text, 4, 6), digits(text, 6, 8));
        if (day == null || text.length() == 8) {
            return day;
        }
        return ClockText.on(day, text.substring(8, 10) + ":" + text.substring(10, 12) + ":" + text.substring(12), 0);
    }

    private static @Nullable ParsedDateTime numericDay(Matcher parts, DateOrder order) {
        String first = parts.group(1);
        String last = parts.group(4);
        int middle = Integer.parseInt(parts.group(3));
        if (first.length() == 4 || order == DateOrder.YMD) {
            return day(first, middle, last);
        }
        return order == DateOrder.DMY ? day(last, middle, first) : day(last, Integer.parseInt(first), parts.group(3));
    }

    private static @Nullable ParsedDateTime day(String year, int month, String day) {
        int written = Integer.parseInt(year);
        int full = year.length() > 2 ? written : written + (written >= FIRST_SHORT_YEAR ? 1900 : 2000);
        return year.length() == 1 ? null : ParsedDateTime.ofDay(full, month, Integer.parseInt(day));
    }

    private static int month(String name) {
        for (Month month : Month.values()) {
            if (month.name().regionMatches(true, 0, name, 0, name.length())) {
                return month.getValue();
            }
        }
        return -1;
    }

    private static @Nullable ParsedDateTime withTime(@Nullable ParsedDateTime day, String text, int from) {
        return day == null || from == text.length() ? day : ClockText.on(day, text, from);
    }

    private static int digits(String text, int from, int to) {
        int number = 0;
        for (int at = from; at < to; at++) {
            int digit = text.charAt(at) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            number = number * 10 + digit;
        }
        return number;
    }
}
