package keywright.analysis.cost;

import static java.util.Comparator.comparingDouble;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.Write;
import keywright.analysis.forecast.WriteList;
import keywright.analysis.partition.KeyShape;
import keywright.data.model.AbsentValues;
import keywright.data.model.DeleteStyle;
import keywright.engine.plan.ReadPlan;

/**
 * The tombstones that a read meets in production, from the table's list of writes. A tombstone counts until its grace has
 * passed; compaction is taken not to matter before that.
 */
final class TombstoneModel {
    private static final int MARKERS_PER_RANGE = 2;

    private final ReadPlan read;
    private final double page;
    private final WriteList writes;
    private final double added;
    private final Optional<ScanDirection> heading;
    private final Optional<ExpiredBuckets> expiredBuckets;
    private final BucketWalk walk;
    /** For how long tombstones pile up in a partition: the grace, or as long as it is written. */
    private final double piling;

    /**
     * How much of the rows that its conditions choose a read gets through.
     *
     * @param share of the table's writes that land there, while that is being written
     * @param passing the rows that it returns
     * @param partitions how many hold those that its conditions choose
     */
    private record Reach(double share, double covered, double passing, double partitions) {}

    TombstoneModel(ReadPlan read, ReadSettings settings, Forecaster forecaster, KeyShape shape, BucketWalk walk) {
        this.walk = walk;
        this.read = read;
        page = settings.pageSize();
        writes = forecaster.writes();
        added = forecaster.addedPerSecond();
        heading = ScanDirection.inTime(read, shape)
                .or(() -> ScanDirection.alongNumbers(read)
                        .filter(numbers -> writes.deleteOrder().equals(Optional.of(DeleteStyle.Order.OLDEST))));
        expiredBuckets = ExpiredBuckets.of(read.table(), shape, writes, settings.walks());
        long age = read.partitions().isNamed()
                ? shape.bucketWidth().map(Duration::toSeconds).orElse(Long.MAX_VALUE)
                : Long.MAX_VALUE;
        piling = (double) Math.min(read.table().options().gcGraceSeconds(), age);
    }

    /** One for each null in the rows read, all of which are taken to be within their grace, as they are after launch. */
    static TombstoneEstimate ofNulls(MatchingRows matches, double rowsRead, double page) {
        return TombstoneEstimate.spread(
                TombstoneEstimate.Cause.BOUND_NULLS,
                matches.nullsPerRow() * rowsRead,
                rowsRead * matches.hitRate(),
                page);
    }

    /**
     * Those in the way of one run, the most first.
     *
     * @param live the rows that the read's conditions choose, after deletes
     * @param share of the table's writes that land where it reads, while that is being written
     */
    List<TombstoneEstimate> met(MatchingRows live, double rowsRead, double share) {
        List<TombstoneEstimate> met = new ArrayList<>();
        if (writes.nulls() == AbsentValues.BOUND) {
            met.add(ofNulls(live, rowsRead, page));
        }
        boolean namesRows = read.partitions().isNamed() && read.rows().namesRows(read.table());
        if (!namesRows && !read.filtering().usesIndex()) {
            Reach reach = new Reach(
                    share,
                    live.found() < 1 ? 1 : Math.min(1, rowsRead / live.found()),
                    rowsRead * live.hitRate(),
                    Math.max(1, live.partitions()));
            Stream.of(ofRowDeletes(reach), ofRangeDeletes(reach), ofExpiry(reach), ofExpiredBuckets(live))
                    .flatMap(Optional::stream)
                    .forEach(met::add);
        }
        met.sort(comparingDouble(each -> -each.perRequest()));
        return met;
    }

    private boolean deletesOldest() {
        return writes.deleteOrder().orElse(DeleteStyle.Order.OLDEST) == DeleteStyle.Order.OLDEST;
    }

    private Optional<TombstoneEstimate> ofRowDeletes(Reach reach) {
        double perSecond = writes.deletedShare() * added * reach.share();
        if (perSecond == 0 || read.table().key().clustering().isEmpty()) {
            return Optional.empty();
        }
        return deletesOldest()
                ? atOldEnd(TombstoneEstimate.Cause.ROW_DELETES, perSecond, piling, reach)
                : Optional.of(among(TombstoneEstimate.Cause.ROW_DELETES, perSecond, piling, reach));
    }

    /** Ranges that delete the oldest rows cover each other, and leave only the last. A partition's tombstone is not counted. */
    private Optional<TombstoneEstimate> ofRangeDeletes(Reach reach) {
        double perSecond = (deletesOldest()
                        ? writes.deletesPerSecond(Write.Reach.PREFIX)
                        : writes.deletesPerSecond(Write.Reach.PREFIX, Write.Reach.RANGE))
                .orElse(0);
        return perSecond == 0
                ? Optional.empty()
                : Optional.of(TombstoneEstimate.spread(
                        TombstoneEstimate.Cause.RANGE_DELETES,
                        MARKERS_PER_RANGE * perSecond * reach.share() * piling * reach.covered(),
                        reach.passing(),
                        page));
    }

    /** An expired cell is a tombstone until the grace, counted from its writing, has passed. */
    private Optional<TombstoneEstimate> ofExpiry(Reach reach) {
        double rowSeconds = 0;
        double expiring = 0;
        for (Write write : writes.that(Write.Effect.ADDS)) {
            double dead =
                    write.ttl().map(ttl -> piling - (double) ttl.toSeconds()).orElse(0.0);
            double part = dead <= 0
                    ? 0
                    : write.perSecond().orElse(0)
                            / Math.max(
                                    Double.MIN_NORMAL, writes.addedPerSecond().orElse(0));
            expiring += part;
            rowSeconds += part * dead;
        }
        return expiring * added == 0
                ? Optional.empty()
                : atOldEnd(
                        TombstoneEstimate.Cause.EXPIRY,
                        cellsPerRow() * added * expiring * reach.share(),
                        rowSeconds / expiring,
                        reach);
    }

    /** An expired bucket is as full as a live one was, and no LIMIT ends the read of it. */
    private Optional<TombstoneEstimate> ofExpiredBuckets(MatchingRows live) {
        double inOne = cellsPerRow() * live.found();
        return expiredBuckets
                .filter(buckets -> read.partitions().isNamed())
                .map(buckets -> new TombstoneEstimate(
                        TombstoneEstimate.Cause.EXPIRED_BUCKETS,
                        inOne * (double) (buckets.reachedBy(walk) * walk.shards()),
                        inOne,
                        0));
    }

    private int cellsPerRow() {
        return Math.max(1, read.table().valueColumns().size());
    }

    private Optional<TombstoneEstimate> atOldEnd(
            TombstoneEstimate.Cause cause, double perSecond, double seconds, Reach reach) {
        if (heading.isEmpty()) {
            return Optional.of(among(cause, perSecond, seconds, reach));
        }
        if (heading.get().skipsOld()) {
            return Optional.empty();
        }
        if (!read.partitions().isNamed()) {
            return ofScan(cause, perSecond, seconds, reach);
        }
        return (heading.get().newestFirst() && reach.covered() < 1)
                ? Optional.empty()
                : Optional.of(new TombstoneEstimate(cause, perSecond * seconds, perSecond * seconds, perSecond));
    }

    /** A scan meets all the dead rows of each partition whose old end it passes, however soon its LIMIT is filled. */
    private Optional<TombstoneEstimate> ofScan(
            TombstoneEstimate.Cause cause, double perSecond, double seconds, Reach reach) {
        double entered = reach.covered() * reach.partitions();
        double oldEnds = heading.orElseThrow().newestFirst() ? Math.floor(entered) : Math.ceil(entered);
        double rateInOne = perSecond / reach.partitions();
        double total = rateInOne * seconds * Math.min(oldEnds, reach.partitions());
        double perRequest = Math.max(
                rateInOne * seconds,
                TombstoneEstimate.spread(cause, total, reach.passing(), page).perRequest());
        return Optional.of(new TombstoneEstimate(cause, total, perRequest, perRequest / seconds))
                .filter(estimate -> total > 0);
    }

    /** Dead rows that lie evenly among the live ones. */
    private TombstoneEstimate among(TombstoneEstimate.Cause cause, double perSecond, double seconds, Reach reach) {
        TombstoneEstimate spread =
                TombstoneEstimate.spread(cause, perSecond * seconds * reach.covered(), reach.passing(), page);
        return reach.covered() < 1 || reach.passing() > page
                ? spread
                : new TombstoneEstimate(cause, spread.total(), spread.perRequest(), perSecond);
    }
}
