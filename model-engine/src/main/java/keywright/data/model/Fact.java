package keywright.data.model;

import static java.util.concurrent.TimeUnit.DAYS;

import java.util.Locale;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/**
 * A number about the application, and where it came from. Only an assumed one has a range.
 *
 * @param value in the {@link Unit} of its {@link Quantity}
 */
public record Fact(double value, double low, double high, Source source) {
    /** How long rows are taken to be kept under a TTL of unknown length. */
    public static final Fact UNKNOWN_TTL =
            assumed((double) DAYS.toSeconds(30), (double) DAYS.toSeconds(1), (double) DAYS.toSeconds(365));

    /** In order of precedence: stated beats measured, and measured beats assumed. */
    public enum Source {
        STATED,
        MEASURED,
        ASSUMED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Fact {
        if (!(low <= value && value <= high)) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "An assumed value must lie between its low and its high.", "");
        }
    }

    public static Fact stated(double value) {
        return new Fact(value, value, value, Source.STATED);
    }

    public static Fact measured(double value) {
        return new Fact(value, value, value, Source.MEASURED);
    }

    public static Fact assumed(double value, double low, double high) {
        return new Fact(value, low, high, Source.ASSUMED);
    }

    public boolean isStated() {
        return source == Source.STATED;
    }

    public boolean isAssumed() {
        return source == Source.ASSUMED;
    }

    /** Whether this takes the place of another. Of two from the same source, the newer does. */
    public boolean supersedes(Fact older) {
        return source.compareTo(older.source) <= 0;
    }
}
