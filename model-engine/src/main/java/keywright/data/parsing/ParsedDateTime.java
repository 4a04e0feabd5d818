package keywright.data.parsing;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A date, or a date and time, as it was read.
 *
 * @param millis since 1970; a time without a zone is in UTC
 * @param hasTime whether a time of day was written
 * @param isFiner whether digits finer than a millisecond were cut off
 */
record ParsedDateTime(long millis, boolean hasTime, boolean isFiner) {
    private static final int NANOS_PER_MILLI = 1_000_000;

    /** The start of a day, or null if the calendar has no such day. */
    static @Nullable ParsedDateTime ofDay(int year, int month, int day) {
        boolean exists =
                month >= 1 && month <= 12 && day >= 1 && day <= Month.of(month).length(Year.isLeap(year));
        return exists
                ? new ParsedDateTime(LocalDate.of(year, month, day).toEpochDay() * Values.MILLIS_PER_DAY, false, false)
                : null;
    }

    ParsedDateTime at(long nanoOfDay, int offsetSeconds) {
        long instant = millis + nanoOfDay / NANOS_PER_MILLI - offsetSeconds * 1000L;
        return new ParsedDateTime(instant, true, nanoOfDay % NANOS_PER_MILLI != 0);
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
