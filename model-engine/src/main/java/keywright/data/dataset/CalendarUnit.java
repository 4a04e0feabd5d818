package keywright.data.dataset;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAdjusters;
import java.util.Locale;

/** The buckets that have a name. They are counted in UTC, and a week starts on Monday. */
public enum CalendarUnit {
    MINUTE,
    HOUR,
    DAY,
    WEEK,
    MONTH,
    YEAR;

    private static final long DAY_MILLIS = Duration.ofDays(1).toMillis();

    /** How long one lasts; for months and years, on average. */
    public Duration width() {
        return switch (this) {
            case MINUTE -> ChronoUnit.MINUTES.getDuration();
            case HOUR -> ChronoUnit.HOURS.getDuration();
            case DAY -> ChronoUnit.DAYS.getDuration();
            case WEEK -> ChronoUnit.WEEKS.getDuration();
            case MONTH -> ChronoUnit.MONTHS.getDuration();
            case YEAR -> ChronoUnit.YEARS.getDuration();
        };
    }

    long startOf(long millis) {
        return switch (this) {
            case MINUTE, HOUR, DAY -> millis - Math.floorMod(millis, width().toMillis());
            case WEEK -> midnight(millis, TemporalAdjusters.previousOrSame(DayOfWeek.MONDAY));
            case MONTH -> midnight(millis, TemporalAdjusters.firstDayOfMonth());
            case YEAR -> midnight(millis, TemporalAdjusters.firstDayOfYear());
        };
    }

    private static long midnight(long millis, TemporalAdjuster firstDay) {
        LocalDate day = LocalDate.ofEpochDay(Math.floorDiv(millis, DAY_MILLIS));
        return day.with(firstDay).toEpochDay() * DAY_MILLIS;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
