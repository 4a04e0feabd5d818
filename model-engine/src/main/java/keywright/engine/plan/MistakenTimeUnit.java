package keywright.engine.plan;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A unit that a write's timestamp seems to be in, other than the microseconds that drivers and servers use. */
public enum MistakenTimeUnit {
    SECONDS(1_000_000_000L, "Multiply it by 1,000,000"),
    MILLISECONDS(1_000_000_000_000L, "Multiply it by 1,000"),
    NANOSECONDS(1_000_000_000_000_000_000L, "Divide it by 1,000");

    /** From September 2001, a time in the unit has this many digits for centuries. */
    private final long least;

    private final String conversion;

    MistakenTimeUnit(long least, String conversion) {
        this.least = least;
        this.conversion = conversion;
    }

    /** Empty for microseconds, and for a number that is no recent time in any unit, such as a version. */
    public static Optional<MistakenTimeUnit> of(long timestamp) {
        return Stream.of(values())
                .filter(unit -> timestamp >= unit.least && timestamp / 10 < unit.least)
                .findFirst();
    }

    public String consequence() {
        return "USING TIMESTAMP has a time in " + this + ", and Cassandra counts microseconds. "
                + (this == NANOSECONDS
                        ? "It reads this one as thousands of years ahead, so no ordinary write or delete will ever replace it."
                        : "It reads this one as January 1970, so it loses to every ordinary write, even an earlier one.");
    }

    public String advice() {
        return conversion + ", or leave USING TIMESTAMP out.";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
