package keywright.advice.key;

import java.util.List;
import java.util.Optional;
import keywright.advice.query.AccessPattern;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.Write;
import keywright.analysis.forecast.WriteList;
import keywright.analysis.partition.Arrivals;
import keywright.data.dataset.Origin;
import keywright.data.parsing.TimeSpan;

/**
 * What a bucket and shards would cost a table's readers, and how full they would get. It looks as far ahead as the forecast
 * does. Where no rate is given, the sample's own stands in. All times are in seconds.
 *
 * @param rate writes a second; 0 if not even the sample tells
 * @param peak how many times that is written at the busiest moment
 * @param sampled the time that the sample covers; 0 if it is not known
 * @param history for how long rows pile up, and so how far back a reader may have to look
 * @param quietShare the share of the writes that goes to a quiet partition, before it is split
 */
record SplitCosts(double rate, double peak, double sampled, double history, double quietShare) {
    private static final double DAY = 86_400;
    private static final long ROWS_OF_A_RANGE = 10_000;

    static SplitCosts of(Forecaster forecaster, boolean complete, Optional<ColumnEvidence> evidence, double sampled) {
        WriteList writes = forecaster.writes();
        double own = sampled == 0 ? 0 : evidence.map(ColumnEvidence::rows).orElse(0.0) / sampled;
        boolean rated = writes.addedPerSecond().isPresent();
        return new SplitCosts(
                writes.addedPerSecond().orElse(own),
                writes.that(Write.Effect.ADDS).stream()
                        .mapToDouble(Write::peakFactor)
                        .max()
                        .orElse(1),
                sampled,
                complete && !rated
                        ? sampled
                        : Math.max(
                                forecaster.history(),
                                rated || writes.retention().isPresent() ? 0 : sampled),
                evidence.map(ColumnEvidence::quietShare).orElse(1.0));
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
        double whole = Math.max(1, history);
        double open = Math.min(split.seconds(), whole);
        return Math.min(whole, Math.max(open, peak * Math.min(open, Arrivals.USUAL_PEAK))) / split.shards();
    }
}
