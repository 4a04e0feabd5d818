package keywright.advice.key;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.advice.query.AccessPattern;
import keywright.advice.query.FedTable;
import keywright.analysis.cost.BucketWalk;
import keywright.analysis.cost.BucketWalks;
import keywright.analysis.cost.KeyTraffic;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.Write;
import keywright.analysis.forecast.WriteList;
import keywright.analysis.partition.Arrivals;
import keywright.analysis.partition.KeyShape;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Column;

/**
 * What a bucket and shards would cost a table's readers, and how full they would get. It looks as far ahead as the forecast
 * does. Where no rate is given, the sample's own stands in. All times are in seconds.
 *
 * @param peak how many times the mean rate is written at the busiest moment
 * @param sampled the time that the sample covers; 0 if it is not known
 * @param history for how long rows pile up, and so how far back a reader may have to look
 * @param traffic of the keys before they are split
 * @param open for how long a partition takes writes before it is split; infinite unless its key holds a time
 */
record SplitCosts(double peak, double sampled, double history, KeyTraffic traffic, double open) {
    /** The rows that a reader is taken to want of a table without saved reads. */
    private static final long PAGE = 50;

    private static final long ROWS_OF_A_RANGE = 10_000;

    /** Before any key has been measured. */
    static SplitCosts of(Forecaster forecaster, boolean complete, double sampled) {
        WriteList writes = forecaster.writes();
        boolean rated = writes.addedPerSecond().isPresent();
        return new SplitCosts(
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
                KeyTraffic.UNKNOWN,
                Double.POSITIVE_INFINITY);
    }

    /** With what a table shows that has a key with this split. */
    SplitCosts learning(Forecaster forecaster, KeyShape shape, PartitionSplit split) {
        FedTable table =
                new FedTable(forecaster.input().table(), forecaster.input().feed());
        List<KeyShape.Part> own = shape.partition().stream()
                .filter(part -> !split.parts().contains(table.part(part.column())))
                .toList();
        List<Column> lasting = own.stream()
                .filter(part -> part.role() != KeyShape.Role.TIME)
                .map(KeyShape.Part::column)
                .toList();
        double width = new KeyShape(own, List.of())
                .bucketWidth()
                .filter(known -> split.bucket().isEmpty() || table.feed().isPresent())
                .map(known -> (double) known.toSeconds())
                .orElse(Double.POSITIVE_INFINITY);
        return new SplitCosts(peak, sampled, history, KeyTraffic.of(forecaster, lasting), width);
    }

    /** The walk of the widest of some reads; with no read, that for one page of the newest rows. */
    BucketWalks walks(List<AccessPattern> reads, PartitionSplit split) {
        return widest(reads.stream().map(read -> BucketWalks.of(route(read, split), traffic)))
                .orElseGet(() -> BucketWalks.of(
                        new BucketWalk.Route(split.seconds(), split.shards(), Math.min(history, open), PAGE, true),
                        traffic));
    }

    static Optional<BucketWalks> widest(Stream<BucketWalks> walks) {
        return walks.max(Comparator.comparingLong(walk -> walk.quiet().partitions()));
    }

    private BucketWalk.Route route(AccessPattern read, PartitionSplit split) {
        return new BucketWalk.Route(
                split.seconds(),
                split.shard().filter(read::pins).isPresent() ? 1 : split.shards(),
                split.bucket()
                        .map(bucket -> read.lookback(bucket, Math.min(history, open), boundRange()))
                        .orElse(0.0),
                read.limit().stream().asDoubleStream().findFirst().orElse(Double.POSITIVE_INFINITY),
                read.startsAtTheEnd() || read.sequence().isEmpty());
    }

    /** A rewritten read that says how far it now walks. */
    SavedQuery walking(AccessPattern read, SavedQuery rewritten, TrialKey key) {
        return read.walking(rewritten, key, Math.min(history, open), boundRange());
    }

    /** A range whose ends are bound later is of the usual length, or shorter if that holds more than a reader wants. */
    private double boundRange() {
        return Math.min(AccessPattern.USUAL_RANGE, ROWS_OF_A_RANGE / traffic.quiet());
    }

    /** The length that {@link #walks} assumes of a range, if it rests on one. */
    Optional<Duration> assumedRange(List<AccessPattern> reads, PartitionSplit split) {
        return split.bucket()
                .filter(bucket -> reads.stream()
                        .anyMatch(read -> read.ranged()
                                && read.runsAlong(bucket.source())
                                && read.period(bucket.source()).length().isEmpty()))
                .map(bucket -> Duration.ofSeconds((long) Math.ceil(boundRange())));
    }

    /** The writes that the fullest partition of a split gathers, in seconds' worth of an unsplit one's. */
    double filling(PartitionSplit split) {
        double whole = Math.max(1, Math.min(history, open));
        double seconds = Math.min(split.seconds(), whole);
        return Math.min(whole, Math.max(seconds, peak * Math.min(seconds, Arrivals.USUAL_PEAK))) / split.shards();
    }
}
