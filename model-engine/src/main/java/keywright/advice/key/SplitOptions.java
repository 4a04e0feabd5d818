package keywright.advice.key;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.advice.query.AccessPattern;
import keywright.advice.query.FedTable;
import keywright.data.dataset.CalendarUnit;
import keywright.data.dataset.Origin;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/** The columns by which the partitions of a key can be divided, and the ways to do it. */
final class SplitOptions {
    /** A column with fewer values than this for each shard would fill them unevenly. */
    private static final int VALUES_PER_SHARD = 8;

    /** Shards that are the whole partition key must be enough to spread over a cluster. */
    private static final int SHARDS_ALONE = 16;

    private final FedTable table;
    private final Optional<ColumnEvidence> evidence;
    private final RowIdentity identity;
    private final List<AccessPattern> reads;
    private final Optional<Column> clock;
    private final Map<Column, Duration> ticks = new HashMap<>();
    private final Map<Column, Double> secondsCovered = new HashMap<>();

    SplitOptions(
            FedTable source,
            Optional<ColumnEvidence> evidence,
            TrialKey outline,
            Optional<Identifier> writeTime,
            RowIdentity identity,
            List<AccessPattern> reads) {
        this.identity = identity;
        this.reads = reads;
        this.table = evidence.map(ColumnEvidence::table).orElse(source);
        this.evidence = evidence;
        this.clock = writeTime
                .flatMap(table::holding)
                .or(() -> Stream.concat(columnsOf(outline.parts()), table.table().columns().stream())
                        .filter(column -> isTime(column) && isAlwaysSet(column))
                        .findFirst());
    }

    /** The column that says when a record was written or, failing that, the likeliest that tells the time. */
    Optional<Column> clock() {
        return clock;
    }

    /** The time that the sample covers; 0 if that is not known. */
    double secondsSampled() {
        return clock.map(time -> secondsCovered.computeIfAbsent(time, this::measureSeconds))
                .orElse(0.0);
    }

    /** The split to measure first: none, unless the key has no partition key without one. */
    PartitionSplit firstFor(TrialKey key) {
        return splitsOf(key).stream()
                .min(Comparator.comparingInt(
                                (PartitionSplit split) -> split.parts().size())
                        .thenComparingInt(PartitionSplit::shards))
                .orElseThrow(() -> new Refusal(
                        ErrorCode.NO_SERVING_KEY,
                        "The query gives no column a value, and the table has no time or id to make a partition key of.",
                        "Add an equality to the query."));
    }

    List<PartitionSplit> splitsOf(TrialKey key) {
        return PartitionSplit.all(buckets(key), shards(key)).stream()
                .filter(split -> fillsItsShards(split)
                        && (split.parts().isEmpty() || identity.canBeNamed(split.addedTo(key, table))))
                .filter(split ->
                        !key.partition().isEmpty() || split.bucket().isPresent() || split.shards() >= SHARDS_ALONE)
                .toList();
    }

    /** A shard of a time divides a bucket only if the bucket holds many different times: one day has one date. */
    private boolean fillsItsShards(PartitionSplit split) {
        Optional<Column> time = split.shard()
                .filter(shard -> shard.input() instanceof Origin.Copy)
                .flatMap(shard -> table.holding(shard.source()))
                .filter(this::isCoarse);
        if (time.isEmpty() || split.bucket().isEmpty()) {
            return true;
        }
        double covered = secondsCovered.computeIfAbsent(time.get(), this::measureSeconds);
        return covered > 0 && variety(time.get()) * split.seconds() / covered >= VALUES_PER_SHARD * split.shards();
    }

    private double measureSeconds(Column time) {
        return evidence.map(records -> records.secondsCovered(time)).orElse(0.0);
    }

    /** The splits that a finer time would allow, if a split's bucket is already as narrow as its time can tell. */
    List<PartitionSplit> withFinerTime(PartitionSplit split, TrialKey key) {
        List<Origin.Bucket> narrower = split.bucket().filter(this::holdsOneTick).stream()
                .flatMap(bucket -> Origin.Bucket.usual(bucket.source()).stream()
                        .filter(other -> other.width().compareTo(bucket.width()) < 0))
                .toList();
        return PartitionSplit.all(narrower, shards(key)).stream()
                .filter(finer -> finer.bucket().isPresent())
                .toList();
    }

    private boolean holdsOneTick(Origin.Bucket bucket) {
        return table.holding(bucket.source())
                .filter(time -> bucket.width().compareTo(tick(time)) <= 0)
                .isPresent();
    }

    /**
     * Of the time that rows are sorted by, or else of the clock, and no narrower than its tick. Without data to choose a
     * width by, only months.
     */
    private List<Origin.Bucket> buckets(TrialKey key) {
        Optional<Column> time = clustering(key)
                .limit(1)
                .filter(this::isTime)
                .findFirst()
                .or(() -> clock.filter(column -> identity.isFixed(column, key)))
                .filter(column -> !key.partition().contains(table.part(column)))
                .filter(this::isAlwaysSet);
        return time.stream()
                .flatMap(column -> Origin.Bucket.usual(table.source(column.name())).stream()
                        .filter(bucket -> bucket.width().compareTo(tick(column)) >= 0))
                .filter(bucket -> evidence.isPresent() || bucket.width().equals(CalendarUnit.MONTH.width()))
                .filter(bucket -> !table.follows(bucket, key.partition()))
                .filter(bucket -> reads.stream().allMatch(read -> canWalk(read, bucket, key)))
                .toList();
    }

    /** A read that wants certain rows, or wants them in another order, would have to search every bucket. */
    private static boolean canWalk(AccessPattern read, Origin.Bucket bucket, TrialKey key) {
        return read.pins(bucket)
                || read.runsAlong(bucket.source())
                || (read.sequence().isEmpty() && key.partition().containsAll(read.named()));
    }

    /** Each number of shards: of the key's new id if it has one, or else of the fittest column with values enough. */
    private List<Origin.Shard> shards(TrialKey key) {
        Optional<Origin> newId = key.clustering().stream()
                .map(TrialKey.Ordered::origin)
                .filter(Origin.NewId.class::isInstance)
                .findFirst();
        List<Column> sources = newId.isPresent() ? List.of() : shardSources(key);
        return PartitionSplit.SHARD_COUNTS.stream()
                .flatMap(count -> newId
                        .or(() -> sources.stream()
                                .filter(column -> variety(column) / VALUES_PER_SHARD >= count)
                                .findFirst()
                                .map(column -> new Origin.Copy(table.source(column.name()))))
                        .map(input -> new Origin.Shard(input, count))
                        .stream())
                .toList();
    }

    /**
     * Clustering columns, since whoever knows a row's key then knows its shard. A coarse time comes last: all the writes
     * of one moment would share a shard.
     */
    private List<Column> shardSources(TrialKey key) {
        return clustering(key)
                .filter(column -> !table.isDerived(column) && !isMeasurement(column, key))
                .sorted(Comparator.comparing(this::isCoarse)
                        .thenComparing(this::isInstant)
                        .thenComparingDouble(column -> -variety(column)))
                .toList();
    }

    /**
     * A fraction, or a whole number that only sorts rows, as a score does before a player. However varied it is in a
     * sample, its values bunch and drift, and a correction would move the row to another shard.
     */
    private boolean isMeasurement(Column column, TrialKey key) {
        if (!(column.type() instanceof NativeType type && type.isNumber())
                || IdentitySearch.isNamedAsId(column)
                || isInstant(column)) {
            return false;
        }
        Origin part = table.part(column);
        boolean endsKey =
                key.clustering().get(key.clustering().size() - 1).origin().equals(part);
        boolean sorts = reads.stream()
                .flatMap(read -> read.sequence().stream())
                .anyMatch(step -> step.part().equals(part));
        return type.isFractional() || (sorts && !endsKey);
    }

    private boolean isAlwaysSet(Column column) {
        return evidence.stream().allMatch(records -> records.isAlwaysSet(column));
    }

    private boolean isCoarse(Column column) {
        return isInstant(column) && (evidence.isEmpty() || tick(column).toSeconds() > 0);
    }

    private Duration tick(Column time) {
        return time.type() == NativeType.DATE
                ? CalendarUnit.DAY.width()
                : ticks.computeIfAbsent(
                        time,
                        same -> evidence.map(records -> records.tick(time)).orElse(Duration.ZERO));
    }

    private double variety(Column column) {
        return evidence.map(records -> records.variety(column))
                .orElse(IdentitySearch.isNamedAsId(column) ? Double.POSITIVE_INFINITY : 1_000);
    }

    private Stream<Column> clustering(TrialKey key) {
        return columnsOf(key.clustering().stream().map(TrialKey.Ordered::origin));
    }

    private Stream<Column> columnsOf(Stream<Origin> parts) {
        return parts.flatMap(part -> table.column(part).stream());
    }

    private boolean isTime(Column column) {
        return AccessPattern.tellsTime(column.type()) && !table.isDerived(column);
    }

    private boolean isInstant(Column column) {
        return (isTime(column) || clock.equals(Optional.of(column))) && column.type() != NativeType.TIMEUUID;
    }
}
