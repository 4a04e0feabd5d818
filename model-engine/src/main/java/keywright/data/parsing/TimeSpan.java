package keywright.data.parsing;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/**
 * A positive whole number of seconds, spelled as {@code 90d}, {@code 6 months} or {@code 1h30m}. A year is 365 days, and
 * months are twelfths of that, to the nearest day.
 */
public record TimeSpan(long seconds) {
    private enum Unit {
        YEAR(365 * DAY, "y", "yr", "year"),
        MONTH(365 * DAY / 12, "mo", "mon", "month"),
        WEEK(7 * DAY, "w", "wk", "week"),
        DAYS(DAY, "d", "day"),
        HOUR(3600, "h", "hr", "hour"),
        MINUTE(60, "m", "min", "minute"),
        SECOND(1, "s", "sec", "second");

        private final long seconds;
        private final String symbol;
        private final Pattern spellings;

        Unit(long seconds, String symbol, String... words) {
            this.seconds = seconds;
            this.symbol = symbol;
            spellings = Pattern.compile("(?i)" + symbol + "|(" + String.join("|", words) + ")s?");
        }

        static Optional<Unit> spelled(String text) {
            return Stream.of(values())
                    .filter(unit -> unit.spellings.matcher(text).matches())
                    .findFirst();
        }

        long times(double count) {
            return this == MONTH ? Math.round(count * seconds / DAY) * DAY : Math.round(count * seconds);
        }
    }

    private static final long DAY = 86_400;
    private static final long LONGEST = 10_000 * 365 * DAY;
    private static final List<Unit> PRINTED = List.of(Unit.DAYS, Unit.HOUR, Unit.MINUTE, Unit.SECOND);
    private static final Pattern COUNT_AND_UNIT =
            Pattern.compile("\\G(\\d{1,11}(?:\\.\\d{1,2})?)\\s*(\\p{Alpha}+),?\\s*");

    public TimeSpan {
        if (seconds <= 0 || seconds > LONGEST) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT, "A length of time must lie between 1 second and 10,000 years.", "");
        }
    }

    public static TimeSpan days(long count) {
        return new TimeSpan(count * DAY);
    }

    /** Reads one or more counts with their units. Throws {@link Refusal} at anything else. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static TimeSpan parse(String text) {
        String written = text.strip();
        Matcher part = COUNT_AND_UNIT.matcher(written);
        long total = 0;
        while (total <= LONGEST && part.find()) {
            if (part.group(2).equals("M")) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT,
                        "'" + text + "' could be months or minutes.",
                        "Write " + part.group(1) + "mo or " + part.group(1) + "min.");
            }
            Unit unit = Unit.spelled(part.group(2)).orElseThrow(() -> notALength(text));
            total += unit.times(Double.parseDouble(part.group(1)));
            if (part.end() == written.length()) {
                return new TimeSpan(total);
            }
        }
        throw notALength(text);
    }

    private static Refusal notALength(String text) {
        return new Refusal(
                ErrorCode.INVALID_INPUT,
                "'" + text + "' is not a length of time.",
                "Write a count and a unit from seconds to years, such as 90d or 6 months.");
    }

    public Duration duration() {
        return Duration.ofSeconds(seconds);
    }

    public long millis() {
        return seconds * 1000;
    }

    public boolean isWholeDays() {
        return seconds % DAY == 0;
    }

    @JsonValue
    @Override
    public String toString() {
        Unit largest = PRINTED.stream()
                .filter(unit -> seconds % unit.seconds == 0)
                .findFirst()
                .orElseThrow();
        return seconds / largest.seconds + largest.symbol;
    }
}
