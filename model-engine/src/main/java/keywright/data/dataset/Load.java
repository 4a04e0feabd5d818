package keywright.data.dataset;

import static java.util.Objects.requireNonNullElse;

import keywright.data.parsing.TimeSpan;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * How production writes records like a dataset's. What is null is not known.
 *
 * @param writesPerSecond the average over a long time
 * @param peakWritesPerSecond the rate at the busiest moment
 * @param timeColumn the dataset's column that says when each record was written
 * @param retention how long a record is kept, by a TTL or otherwise
 * @param deletes null when nothing is deleted
 */
public record Load(
        @Nullable Double writesPerSecond,
        @Nullable Double peakWritesPerSecond,
        @Nullable Identifier timeColumn,
        @Nullable TimeSpan retention,
        Nulls nulls,
        @Nullable Deletes deletes) {
    public static final Load UNKNOWN = new Load(null, null, null, null, Nulls.UNSET, null);

    /** What the application sends for a value that a record lacks. */
    public enum Nulls {
        /** Nothing: the cell is left alone. */
        UNSET,
        /** A null, which writes a tombstone. */
        BOUND
    }

    /** The DELETE statements that production runs. */
    public record Deletes(Scope scope, Order order, double perSecond) {
        /** What one statement deletes. */
        public enum Scope {
            ROW,
            RANGE,
            PARTITION
        }

        /** Which rows go first. */
        public enum Order {
            OLDEST,
            RANDOM
        }

        public Deletes {
            scope = requireNonNullElse(scope, Scope.ROW);
            order = requireNonNullElse(order, Order.OLDEST);
            requireRate("The rate of deletes", perSecond);
        }
    }

    public Load {
        nulls = requireNonNullElse(nulls, Nulls.UNSET);
        requireRate("The write rate", writesPerSecond);
        requireRate("The peak write rate", peakWritesPerSecond);
        if (writesPerSecond != null && peakWritesPerSecond != null && peakWritesPerSecond < writesPerSecond) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT, "The peak write rate is below the average.", "Raise it, or leave it out.");
        }
    }

    private static void requireRate(String what, @Nullable Double rate) {
        if (rate != null && (rate <= 0 || !Double.isFinite(rate))) {
            throw new Refusal(ErrorCode.INVALID_INPUT, what + " must be a number above 0.", "");
        }
    }

    /** With each rate multiplied. */
    Load times(double factor) {
        return new Load(
                writesPerSecond == null ? null : writesPerSecond * factor,
                peakWritesPerSecond == null ? null : peakWritesPerSecond * factor,
                timeColumn,
                retention,
                nulls,
                deletes == null ? null : new Deletes(deletes.scope(), deletes.order(), deletes.perSecond() * factor));
    }

    public Load withRates(@Nullable Double average, @Nullable Double peak) {
        return new Load(average, peak, timeColumn, retention, nulls, deletes);
    }

    public Load withTimeColumn(@Nullable Identifier column) {
        return new Load(writesPerSecond, peakWritesPerSecond, column, retention, nulls, deletes);
    }

    public Load withRetention(@Nullable TimeSpan kept) {
        return new Load(writesPerSecond, peakWritesPerSecond, timeColumn, kept, nulls, deletes);
    }

    public Load withNulls(Nulls sent) {
        return new Load(writesPerSecond, peakWritesPerSecond, timeColumn, retention, sent, deletes);
    }
}
