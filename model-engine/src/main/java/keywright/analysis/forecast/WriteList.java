package keywright.analysis.forecast;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import keywright.data.model.AbsentValues;
import keywright.data.model.DeleteStyle;

/**
 * The one list of a table's writes, from its entity's facts and the application's statements. Nothing is in it twice.
 *
 * @param deleteOrder which rows go first, if the entity says so or their rate tells
 * @param nulls what is sent for a value that an instance lacks
 */
public record WriteList(List<Write> all, Optional<DeleteStyle.Order> deleteOrder, AbsentValues nulls) {
    public WriteList {
        all = List.copyOf(all);
    }

    public List<Write> that(Write.Effect effect) {
        List<Write> found = new ArrayList<>();
        for (Write write : all) {
            if (write.effect() == effect) {
                found.add(write);
            }
        }
        return found;
    }

    /** The rows that are added a second at launch, if that is known. */
    public OptionalDouble addedPerSecond() {
        return perSecondOf(write -> write.effect() == Write.Effect.ADDS);
    }

    /** All inserts and edits a second, if any has a known rate. */
    public OptionalDouble perSecond() {
        return perSecondOf(write -> write.effect() != Write.Effect.DELETES);
    }

    public OptionalDouble peakPerSecond() {
        return sum(write -> write.effect() != Write.Effect.DELETES, Write::peakFactor);
    }

    private OptionalDouble perSecondOf(Predicate<Write> counted) {
        return sum(counted, write -> 1);
    }

    /** The rates of some writes, each times a factor; empty if none of them has a known rate. */
    private OptionalDouble sum(Predicate<Write> counted, ToDoubleFunction<Write> factor) {
        OptionalDouble sum = OptionalDouble.empty();
        for (Write write : all) {
            if (write.perSecond().isPresent() && counted.test(write)) {
                sum = OptionalDouble.of(sum.orElse(0) + write.perSecond().getAsDouble() * factor.applyAsDouble(write));
            }
        }
        return sum;
    }

    /** How long the longest-lived rows stay, by a TTL or because they are kept no longer; empty if some stay for good. */
    public Optional<Duration> retention() {
        double longest = Double.NEGATIVE_INFINITY;
        for (Write write : that(Write.Effect.ADDS)) {
            longest = Math.max(longest, write.lifetime());
        }
        return Double.isFinite(longest)
                ? Optional.of(Duration.ofSeconds(Math.max(1, Math.round(longest))))
                : Optional.empty();
    }

    /** The longest TTL whose length is known. */
    public Optional<Duration> longestTtl() {
        return all.stream()
                .filter(write -> write.effect() != Write.Effect.DELETES)
                .flatMap(write -> write.ttl().stream())
                .filter(ttl -> !ttl.equals(Write.UNKNOWN_TTL))
                .max(Comparator.naturalOrder());
    }

    /** Whether any row is added with a TTL. */
    public boolean someExpire() {
        return that(Write.Effect.ADDS).stream().anyMatch(write -> write.ttl().isPresent());
    }

    /** Whether every row is added with a TTL. */
    public boolean allExpire() {
        return that(Write.Effect.ADDS).stream().allMatch(write -> write.ttl().isPresent());
    }

    /** What its DELETEs take away. */
    public Set<Write.Reach> deletions() {
        Set<Write.Reach> reaches = EnumSet.noneOf(Write.Reach.class);
        all.forEach(write -> write.statement().deletion().ifPresent(reaches::add));
        return reaches;
    }

    /** The DELETEs a second that have one of some reaches, if that is known. */
    public OptionalDouble deletesPerSecond(Write.Reach... reaches) {
        List<Write.Reach> counted = List.of(reaches);
        return perSecondOf(
                write -> write.statement().deletion().filter(counted::contains).isPresent());
    }

    /** The DELETEs a second that each clear many rows of one partition. */
    public OptionalDouble clearingsPerSecond() {
        return deletesPerSecond(Write.Reach.PREFIX, Write.Reach.RANGE, Write.Reach.PARTITION);
    }

    /** The share of the rows added that are deleted one by one. With no rate of additions, deletes are taken to keep up. */
    public double deletedShare() {
        double deleted = deletesPerSecond(Write.Reach.ROWS).orElse(0);
        return deleted == 0 ? 0 : Math.min(1, deleted / addedPerSecond().orElse(deleted));
    }

    /** The share of the rows within their lifetime that are there. Where all are deleted, a lifetime is their wait. */
    public double liveShare() {
        boolean queue = deletedShare() == 1 && retention().isPresent();
        return queue || addedPerSecond().isEmpty() ? 1 : 1 - deletedShare();
    }

    /** Whether rows leave as fast as they come: they expire, or deletes keep up with the writes. */
    public boolean rowsLeave() {
        return retention().isPresent()
                || allExpire()
                || deletedShare() == 1
                || clearingsPerSecond().isPresent()
                || deletions().contains(Write.Reach.RANGE);
    }
}
