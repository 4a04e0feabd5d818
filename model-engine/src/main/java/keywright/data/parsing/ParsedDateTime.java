package keywright.data.parsing;

import java.time.LocalDateTime;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A date, or a date and time, as it was read.
 *
 * @param millis since 1970; until its zone is known, as if it were in UTC
 * @param hasTime whether a time of day was written
 * @param isFiner whether digits finer than a millisecond were cut off
 * @param openZone null if the zone is known; else the abbreviation that leaves it open, or empty if none was written
 */
record ParsedDateTime(
        long millis,
        boolean hasTime,
        boolean isFiner,
        @Nullable String openZone) {
    static final long NO_DAY = Long.MIN_VALUE;

    private static final int NANOS_PER_MILLI = 1_000_000;
    /** The days before each month, and then those of the whole year. */
    private static final int[] MONTH_STARTS = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};

    private static final int[] MONTH_STARTS_OF_LEAP_YEAR = {0, 31, 60, 91, 121, 152, 182, 213, 244, 274, 305, 335, 366};
    private static final long DAYS_BEFORE_1970 = daysBefore(1970);

    /** The start of a day, or null if the calendar has no such day. */
    static @Nullable ParsedDateTime ofDay(int year, int month, int day) {
        long days = epochDay(year, month, day);
        return days == NO_DAY ? null : new ParsedDateTime(days * Values.MILLIS_PER_DAY, false, false, "");
    }

    /** The days since 1970, or {@link #NO_DAY}. Making a {@code LocalDate} would take a third of a timestamp's reading. */
    static long epochDay(int year, int month, int day) {
        if (month < 1 || month > 12 || day < 1) {
            return NO_DAY;
        }
        int[] monthStarts = Year.isLeap(year) ? MONTH_STARTS_OF_LEAP_YEAR : MONTH_STARTS;
        int dayOfYear = monthStarts[month - 1] + day - 1;
        return dayOfYear < monthStarts[month] ? daysBefore(year) - DAYS_BEFORE_1970 + dayOfYear : NO_DAY;
    }

    /** From the start of the year 1. */
    private static long daysBefore(int year) {
        int years = year - 1;
        int centuries = Math.floorDiv(years, 100);
        return 365L * years + (years >> 2) - centuries + (centuries >> 2);
    }

    /** This day at a time of day, in a zone that is still open. */
    ParsedDateTime at(long nanoOfDay, String zoneName) {
        return new ParsedDateTime(
                millis + nanoOfDay / NANOS_PER_MILLI, true, nanoOfDay % NANOS_PER_MILLI != 0, zoneName);
    }

    /** Of a time that comes twice, as the clocks go back, the first is taken. */
    ParsedDateTime in(ZoneId zone) {
        LocalDateTime local = LocalDateTime.ofEpochSecond(Math.floorDiv(millis, 1000), 0, ZoneOffset.UTC);
        return atOffset(zone.getRules().getOffset(local).getTotalSeconds());
    }

    ParsedDateTime atOffset(int seconds) {
        return new ParsedDateTime(millis - seconds * 1000L, hasTime, isFiner, null);
    }

    /** As a timestamp, or as a date if it is the start of one. */
    @Nullable
    Bytes as(NativeType type) {
        if (type == NativeType.TIMESTAMP) {
            return Values.ofLong(millis);
        }
        long day = millis / Values.MILLIS_PER_DAY;
        return millis % Values.MILLIS_PER_DAY == 0 && day == (int) day ? Values.ofEpochDay(day) : null;
    }
}
