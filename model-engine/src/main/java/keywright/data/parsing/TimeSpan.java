package keywright.data.parsing;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.language.diagnostics.Refusal;

/** A positive whole number of seconds, spelled as {@code 90d}, {@code 12h} or {@code 10m}. A year is 365 days. */
public record TimeSpan(long seconds) {
    private record Unit(String symbol, String word, long seconds) {
        boolean isSpelled(String text) {
            return text.equalsIgnoreCase(symbol) || text.equalsIgnoreCase(word) || text.equalsIgnoreCase(word + "s");
        }
    }

    private static final long DAY = 86_400;
    private static final long LONGEST = 10_000 * 365 * DAY;
    private static final List<Unit> PRINTED = List.of(
            new Unit("d", "day", DAY),
            new Unit("h", "hour", 3600),
            new Unit("m", "minute", 60),
            new Unit("s", "second", 1));
    private static final List<Unit> ALSO_READ =
            List.of(new Unit("y", "year", 365 * DAY), new Unit("w", "week", 7 * DAY), new Unit("min", "min", 60));
    private static final Pattern SPELLING = Pattern.compile("(\\d{1,11})\\s*(\\p{Alpha}+)");

    public TimeSpan {
        if (seconds <= 0 || seconds > LONGEST) {
            throw Refusal.invalid("A length of time must lie between 1 second and 10,000 years.", "");
        }
    }

    public static TimeSpan days(long count) {
        return new TimeSpan(count * DAY);
    }

    /** Reads a count and a unit: s, m, h, d, w or y, or their words. Throws {@link Refusal} at anything else. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static TimeSpan parse(String text) {
        Matcher parts = SPELLING.matcher(text.strip());
        if (parts.matches()) {
            for (List<Unit> units : List.of(PRINTED, ALSO_READ)) {
                for (Unit unit : units) {
                    if (unit.isSpelled(parts.group(2))) {
                        return new TimeSpan(Long.parseLong(parts.group(1)) * unit.seconds());
                    }
                }
            }
        }
        throw Refusal.invalid(
                "'" + text + "' is not a length of time.", "Write a count and s, m, h, d, w or y, such as 90d.");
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
                .filter(unit -> seconds % unit.seconds() == 0)
                .findFirst()
                .orElseThrow();
        return seconds / largest.seconds() + largest.symbol();
    }
}
