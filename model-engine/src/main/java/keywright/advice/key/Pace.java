package keywright.advice.key;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import keywright.advice.query.AccessPattern;
import keywright.analysis.partition.Retention;
import keywright.data.dataset.Origin;
import keywright.data.model.Entity;
import keywright.data.model.Load;
import keywright.data.parsing.TimeSpan;
import keywright.language.schema.Table;

/**
 * How a table's rows arrive and how long they stay. Where no rate is given, the sample's own stands in. All times are in
 * seconds.
 *
 * @param rate writes a second; 0 if not even the sample tells
 * @param peak how many times that is written at the busiest moment
 * @param sampled the time that the sample covers; 0 if it is not known
 * @param life for how long rows pile up
 * @param history how far back a reader may have to look
 * @param quietShare the share of the writes that goes to a quiet partition, before it is split
 */
record Pace(double rate, double peak, double sampled, double life, double history, double quietShare) {
    private static final double DAY = 86_400;
    private static final long ROWS_OF_A_RANGE = 10_000;

    /** Rows that never expire are given as long as the rule on unbounded partitions gives them. */
    private static final double FOR_GOOD = 10 * 365 * DAY;

    static Pace of(Table table, Optional<Entity> entity, Optional<KeyEvidence> evidence, double sampled) {
        Load load = entity.map(Entity::load).orElse(Load.UNKNOWN);
        double own = sampled == 0 ? 0 : evidence.map(KeyEvidence::size).orElse(0) / sampled;
        double rate = Objects.requireNonNullElse(load.writesPerSecond(), own);
        double peak = rate == 0 ? 1 : Objects.requireNonNullElse(load.peakWritesPerSecond(), rate) / rate;
        boolean finished = entity.filter(Entity::complete).isPresent() && load.writesPerSecond() == null;
        Optional<Double> kept = Retention.of(table, load).map(span -> (double) span.toSeconds());
        return new Pace(
                rate,
                peak,
                sampled,
                finished ? sampled : kept.orElse(FOR_GOOD),
                finished ? sampled : kept.orElse(Math.max(sampled, 365 * DAY)),
                evidence.map(KeyEvidence::quietShare).orElse(1.0));
    }

    /** The partitions that the widest of some reads asks for, 19 times in 20; with no read, for one page. */
    long partitionsRead(List<AccessPattern> reads, PartitionSplit split) {
        return reads.stream()
                .mapToLong(read -> shardsRead(read, split)
                        * split.bucket().map(time -> bucketsRead(read, time)).orElse(1L))
                .max()
                .orElseGet(() -> split.shards()
                        * buckets(Math.min(history, secondsToGather(AccessPattern.PAGE)), split.seconds()));
    }

    private static long shardsRead(AccessPattern read, PartitionSplit split) {
        return split.shard().filter(read::pins).isPresent() ? 1 : split.shards();
    }

    private long bucketsRead(AccessPattern read, Origin.Bucket bucket) {
        if (read.pins(bucket)) {
            return 1;
        }
        boolean along = read.runsAlong(bucket.source());
        TimeSpan walks = read.read().query().walks();
        double asked = along && read.ranged() ? secondsAsked(read, bucket) : history;
        double seconds = walks == null ? asked : (double) walks.seconds();
        if (read.limit().isPresent() && (along || read.sequence().isEmpty() || walks != null)) {
            double untilFull = secondsToGather(read.limit().getAsLong());
            double empty = read.startsAtTheEnd() ? 0 : Math.max(0, seconds - history);
            seconds = Math.min(seconds, empty + untilFull);
        }
        return buckets(seconds, (double) bucket.width().toSeconds());
    }

    private static long buckets(double seconds, double width) {
        return Math.max(1, (long) Math.ceil(seconds / width));
    }

    /** In a quiet partition; no time at all if nothing is known of the rate. */
    private double secondsToGather(long rows) {
        return rate == 0 ? 0 : (double) rows / (rate * quietShare);
    }

    /** A range whose ends are bound later is taken to be a day long, or less if that holds more than a reader wants. */
    private double secondsAsked(AccessPattern read, Origin.Bucket bucket) {
        return read.period(bucket.source())
                .length()
                .map(length -> (double) length.toMillis() / 1000)
                .orElse(Math.min(DAY, secondsToGather(ROWS_OF_A_RANGE)));
    }

    /** Whether {@link #partitionsRead} rests on the length that it assumes of a range. */
    static boolean assumesRange(List<AccessPattern> reads, PartitionSplit split) {
        return split.bucket().stream()
                .anyMatch(bucket -> reads.stream()
                        .anyMatch(read -> read.ranged()
                                && read.runsAlong(bucket.source())
                                && read.period(bucket.source()).length().isEmpty()));
    }

    /** The writes that the fullest partition of a split gathers, in seconds' worth of an unsplit one's. */
    double filling(PartitionSplit split) {
        return Math.min(split.seconds(), Math.max(1, life)) * (split.seconds() <= DAY / 24 ? peak : 1) / split.shards();
    }
}
