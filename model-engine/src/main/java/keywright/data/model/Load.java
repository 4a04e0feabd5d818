package keywright.data.model;

import java.util.Objects;
import java.util.Optional;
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
        AbsentValues nulls,
        @Nullable Deletes deletes) {
    public static final Load UNKNOWN = new Load(null, null, null, null, AbsentValues.UNSET, null);

    /** The DELETE statements that production runs. */
    public record Deletes(DeleteStyle.Scope scope, DeleteStyle.Order order, double perSecond) {
        public Deletes {
            requireRate("The rate of deletes", perSecond);
        }
    }

    public Load {
        requireRate("The write rate", writesPerSecond);
        requireRate("The peak write rate", peakWritesPerSecond);
    }

    static Load of(Entity entity) {
        Double rate = entity.fact(Quantity.PER_SECOND).map(Fact::value).orElse(null);
        Optional<Double> deleted = entity.fact(Quantity.DELETES_PER_SECOND)
                .map(Fact::value)
                .or(() -> entity.fact(Quantity.DELETED_SHARE).map(share -> rate == null ? null : share.value() * rate))
                .filter(perSecond -> perSecond > 0);
        return new Load(
                rate,
                entity.fact(Quantity.PEAK_PER_SECOND).map(Fact::value).orElse(null),
                entity.time(),
                entity.fact(Quantity.KEEP)
                        .map(kept -> new TimeSpan(Math.round(kept.value())))
                        .orElse(null),
                entity.nulls(),
                entity.deletes()
                        .flatMap(
                                style -> deleted.map(perSecond -> new Deletes(style.scope(), style.order(), perSecond)))
                        .orElse(null));
    }

    Entity applyTo(Entity entity) {
        if (writesPerSecond != null && peakWritesPerSecond != null && peakWritesPerSecond < writesPerSecond) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT, "The peak write rate is below the average.", "Raise it, or leave it out.");
        }
        Entity loaded = entity.with(Quantity.PER_SECOND, writesPerSecond == null ? null : Fact.stated(writesPerSecond))
                .with(Quantity.PEAK_PER_SECOND, peakWritesPerSecond == null ? null : Fact.stated(peakWritesPerSecond))
                .with(Quantity.KEEP, retention == null ? null : Fact.stated((double) retention.seconds()))
                .withTime(timeColumn)
                .withNulls(nulls);
        return Objects.equals(deletes, of(entity).deletes)
                ? loaded
                : loaded.with(Quantity.DELETED_SHARE, null)
                        .with(Quantity.DELETES_PER_SECOND, deletes == null ? null : Fact.stated(deletes.perSecond()))
                        .withDeleteStyle(deletes == null ? null : new DeleteStyle(deletes.scope(), deletes.order()));
    }

    private static void requireRate(String what, @Nullable Double rate) {
        if (rate != null && (rate <= 0 || !Double.isFinite(rate))) {
            throw new Refusal(ErrorCode.INVALID_INPUT, what + " must be a number above 0.", "");
        }
    }

    /** With each rate multiplied. */
    public Load times(double factor) {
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

    public Load withNulls(AbsentValues sent) {
        return new Load(writesPerSecond, peakWritesPerSecond, timeColumn, retention, sent, deletes);
    }
}
