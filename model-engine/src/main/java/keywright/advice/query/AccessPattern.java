package keywright.advice.query;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import keywright.analysis.cost.BucketWalks;
import keywright.analysis.cost.SavedQuery;
import keywright.data.dataset.Origin;
import keywright.data.parsing.TimeSpan;
import keywright.design.trial.TrialKey;
import keywright.language.cql.tree.Term;
import keywright.language.schema.Direction;
import keywright.language.schema.Schema;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/**
 * What a read asks of a key. The buckets and shards that it names are left out where they only follow today's key.
 *
 * @param equal the parts that it gives one value
 * @param among those that it gives several, with IN
 * @param sequence the parts that must come next, in this order: its range, its ordering and its grouping
 * @param ranged whether it bounds the first of the sequence
 */
public record AccessPattern(
        SavedRead read, List<Origin> equal, List<Origin> among, List<Step> sequence, boolean ranged) {
    /** The seconds that a range of time is taken to cover if its ends are bound later. */
    public static final double USUAL_RANGE = 86_400;

    /** A part that rows are sorted by. It has no direction if either will do. */
    public record Step(Origin part, Optional<Direction> direction) {}

    /** Throws a {@link Refusal} that says why, if no key can serve the read. */
    public static AccessPattern of(SavedRead read, Schema schema) {
        return new AccessPatterns(read, schema).access();
    }

    public static boolean tellsTime(CqlType type) {
        return type == NativeType.TIMESTAMP || type == NativeType.DATE || type == NativeType.TIMEUUID;
    }

    /** The parts whose values it names. */
    public List<Origin> named() {
        return Stream.concat(equal.stream(), among.stream()).toList();
    }

    /** Whether it names every column of a table's partition key, buckets and shards aside. */
    public boolean namesPartitionsOf(FedTable table) {
        List<Origin> plain = table.key().partition().stream()
                .filter(Origin.Copy.class::isInstance)
                .toList();
        boolean onlyTime = named().stream().noneMatch(Origin.Copy.class::isInstance);
        return !table.table().isDraft() && named().containsAll(plain) && plain.isEmpty() == onlyTime;
    }

    /** Whether it names the value of a bucket or shard, or of the column from which that is computed. */
    public boolean pins(Origin derived) {
        return named().stream()
                .anyMatch(part -> part.equals(derived)
                        || (derived.input() instanceof Origin.NewId id
                                ? part.equals(id)
                                : holds(part, derived.source())));
    }

    /** Whether its rows come in the order of a column of the dataset. */
    public boolean runsAlong(Identifier source) {
        return !sequence.isEmpty() && holds(sequence.get(0).part(), source);
    }

    private boolean holds(Origin part, Identifier source) {
        return part instanceof Origin.Copy && read.from().source(part.source()).equals(source);
    }

    /** Whether it says ORDER BY, so that the opposite of its directions serves it too. */
    public boolean isOrdered() {
        return !read.select().orderBy().isEmpty();
    }

    /** Whether it takes the highest values first: of a time, the newest. */
    public boolean startsAtTheEnd() {
        return !sequence.isEmpty() && sequence.get(0).direction().equals(Optional.of(Direction.DESC));
    }

    /** Its LIMIT; one that is bound later is taken to be a page of a list. */
    public OptionalLong limit() {
        Term limit = read.select().limits().total();
        if (limit == null) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(
                limit instanceof Term.Constant rows ? (long) Double.parseDouble(rows.text()) : BucketWalks.BOUND_LIMIT);
    }

    /**
     * How many seconds back its caller goes through some buckets; 0 if it knows which one it wants.
     *
     * @param history how far back the table has rows
     * @param boundRange the length of a range whose ends are bound later
     */
    public double lookback(Origin.Bucket bucket, double history, double boundRange) {
        TimeSpan walks = read.query().walks();
        if (pins(bucket) || walks != null) {
            return walks == null || pins(bucket) ? 0 : (double) walks.seconds();
        }
        if (read.from().key().partition().contains(bucket)) {
            return 0;
        }
        return ranged && runsAlong(bucket.source())
                ? period(bucket.source())
                        .length()
                        .map(length -> (double) length.toMillis() / 1000)
                        .orElse(boundRange)
                : history;
    }

    /** The read as it was rewritten for a key, saying how far it walks if it now needs several of that key's buckets. */
    public SavedQuery walking(SavedQuery rewritten, TrialKey key, double history, double boundRange) {
        for (Origin part : key.partition()) {
            if (part instanceof Origin.Bucket bucket) {
                double seconds = lookback(bucket, history, boundRange);
                if (seconds > (double) bucket.width().toSeconds()) {
                    return rewritten.withWalks(new TimeSpan((long) Math.ceil(seconds)));
                }
            }
        }
        return rewritten;
    }

    public TimeRange period(Identifier source) {
        return TimeRange.of(source, read.select().where(), read.from());
    }
}
