package keywright.conformance.speed;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;

/** How a file spells its times. A time without an offset is in UTC. {@code WriteSSTables} knows these by name. */
enum TimeSpelling {
    /** {@code 2025-01-31T09:05:00Z}, with a fraction where there is one. */
    ISO,
    /** {@code 2025-01-31T09:05:00.120Z} */
    ISO_MILLIS,
    /** {@code 2025-01-31T04:05:00-05:00} */
    ISO_OFFSET,
    /** {@code 2025-01-31 09:05:00} */
    SQL,
    /** {@code 2025-01-31 09:05:00.120+0000} */
    CQLSH,
    /** {@code 2025-01-31 09:05:00.12034+00}: microseconds, without their trailing zeros. */
    POSTGRES,
    /** {@code 1/31/2025 9:05}, and dates likewise. */
    AMERICAN,
    /** {@code 1738314300120} */
    EPOCH_MILLIS,
    /** {@code 1738314300.120} */
    EPOCH_SECONDS;

    private static final ZoneOffset EASTERN = ZoneOffset.ofHours(-5);

    /** Spells by hand, since a formatter would take as long as all the rest of a line. */
    String spell(Instant time) {
        LocalDateTime clock =
                LocalDateTime.ofEpochSecond(time.getEpochSecond(), 0, this == ISO_OFFSET ? EASTERN : ZoneOffset.UTC);
        return switch (this) {
            case ISO -> time.getNano() == 0 ? toSeconds(clock, 'T') + "Z" : time.toString();
            case ISO_MILLIS -> toSeconds(clock, 'T') + millis(time) + "Z";
            case ISO_OFFSET -> toSeconds(clock, 'T') + EASTERN;
            case SQL -> toSeconds(clock, ' ');
            case CQLSH -> toSeconds(clock, ' ') + millis(time) + "+0000";
            case POSTGRES -> toSeconds(clock, ' ') + trimmedMicros(time) + "+00";
            case AMERICAN -> spell(clock.toLocalDate()) + " " + clock.getHour() + sexagesimal(clock.getMinute());
            case EPOCH_MILLIS -> Long.toString(time.toEpochMilli());
            case EPOCH_SECONDS -> time.getEpochSecond() + millis(time);
        };
    }

    String spell(LocalDate date) {
        return this == AMERICAN
                ? date.getMonthValue() + "/" + date.getDayOfMonth() + "/" + date.getYear()
                : date.toString();
    }

    private static String toSeconds(LocalDateTime clock, char separator) {
        return clock.toLocalDate().toString()
                + separator
                + (clock.getHour() < 10 ? "0" : "")
                + clock.getHour()
                + sexagesimal(clock.getMinute())
                + sexagesimal(clock.getSecond());
    }

    private static String sexagesimal(int value) {
        return (value < 10 ? ":0" : ":") + value;
    }

    private static String millis(Instant time) {
        return "."
                + Integer.toString(1_000 + time.get(ChronoField.MILLI_OF_SECOND))
                        .substring(1);
    }

    private static String trimmedMicros(Instant time) {
        int digits = 1_000_000 + time.get(ChronoField.MICRO_OF_SECOND);
        while (digits % 10 == 0) {
            digits /= 10;
        }
        return digits == 1 ? "" : "." + Integer.toString(digits).substring(1);
    }
}
