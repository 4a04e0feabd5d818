package keywright.analysis.cost;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.Retention;
import keywright.data.model.AbsentValues;
import keywright.data.model.DeleteStyle;
import keywright.data.model.Load;
import keywright.engine.plan.ReadPlan;

/**
 * The tombstones that a read meets in production. A tombstone counts until its grace has passed; compaction is taken
 * not to matter before that.
 */
final class TombstoneModel {
    private static final int MARKERS_PER_RANGE = 2;

    private final ReadPlan read;
    private final Load load;
    private final Optional<ScanDirection> heading;
    private final double grace;
    /** For how long a partition is written. */
    private final double age;

    TombstoneModel(ReadPlan read, KeyShape shape, Load load) {
        this.read = read;
        this.load = load;
        heading = ScanDirection.inTime(read, shape);
        grace = read.table().options().gcGraceSeconds();
        age = (double) shape.bucketWidth().map(Duration::toSeconds).orElse(Long.MAX_VALUE);
    }

    /** One for each null in the rows read, all of which are taken to be within their grace, as they are after launch. */
    static TombstoneEstimate ofNulls(MatchingRows matches, double rowsRead) {
        return TombstoneEstimate.spread(
                TombstoneEstimate.Cause.BOUND_NULLS, matches.nullsPerRow() * rowsRead, rowsRead * matches.hitRate());
    }

    /**
     * Those in the way of one run.
     *
     * @param live the rows that the read's conditions choose, after deletes
     * @param share of the table's writes that land where it reads, while that is being written
     */
    List<TombstoneEstimate> met(MatchingRows live, double rowsRead, double share) {
        List<TombstoneEstimate> tombstoneEstimates = new ArrayList<>();
        double covered = live.found() < 1 ? 1 : Math.min(1, rowsRead / live.found());
        if (load.nulls() == AbsentValues.BOUND) {
            tombstoneEstimates.add(ofNulls(live, rowsRead));
        }
        boolean namesRows = read.partitions().isNamed() && read.rows().namesRows(read.table());
        if (!namesRows && !read.filtering().usesIndex()) {
            Load.Deletes deletes = load.deletes();
            if (deletes != null) {
                ofDeletes(deletes, share, covered, rowsRead * live.hitRate()).ifPresent(tombstoneEstimates::add);
            }
            ofExpiry(share, covered, rowsRead * live.hitRate()).ifPresent(tombstoneEstimates::add);
        }
        return tombstoneEstimates;
    }

    /** Ranges that delete the oldest rows cover each other, and leave only the last. A partition's tombstone is not counted. */
    private Optional<TombstoneEstimate> ofDeletes(Load.Deletes deletes, double share, double covered, double passing) {
        boolean oldest = deletes.order() == DeleteStyle.Order.OLDEST;
        double seconds = Math.min(grace, age);
        return switch (deletes.scope()) {
            case PARTITION -> Optional.empty();
            case RANGE ->
                oldest
                        ? Optional.empty()
                        : Optional.of(TombstoneEstimate.spread(
                                TombstoneEstimate.Cause.RANGE_DELETES,
                                MARKERS_PER_RANGE * deletes.perSecond() * share * seconds * covered,
                                passing));
            case ROW -> {
                double perSecond = Retention.deletedShare(load) * writeRate() * share;
                yield oldest
                        ? atOldEnd(TombstoneEstimate.Cause.ROW_DELETES, perSecond, seconds, covered, passing)
                        : Optional.of(among(TombstoneEstimate.Cause.ROW_DELETES, perSecond, seconds, covered, passing));
            }
        };
    }

    /** An expired cell is a tombstone until the grace, counted from its writing, has passed. */
    private Optional<TombstoneEstimate> ofExpiry(double share, double covered, double passing) {
        double ttl = read.table().options().defaultTimeToLive();
        double seconds = Math.min(grace, age) - ttl;
        int cells = Math.max(1, read.table().valueColumns().size());
        return ttl == 0 || seconds <= 0
                ? Optional.empty()
                : atOldEnd(TombstoneEstimate.Cause.EXPIRY, cells * writeRate() * share, seconds, covered, passing);
    }

    private Optional<TombstoneEstimate> atOldEnd(
            TombstoneEstimate.Cause cause, double perSecond, double seconds, double covered, double passing) {
        if (heading.isEmpty() || !read.partitions().isNamed()) {
            return Optional.of(among(cause, perSecond, seconds, covered, passing));
        }
        boolean stopsShort = heading.get().skipsOld() || (heading.get().newestFirst() && covered < 1);
        return stopsShort
                ? Optional.empty()
                : Optional.of(new TombstoneEstimate(cause, perSecond * seconds, perSecond * seconds, perSecond));
    }

    /** Dead rows that lie evenly among the live ones. */
    private static TombstoneEstimate among(
            TombstoneEstimate.Cause cause, double perSecond, double seconds, double covered, double passing) {
        TombstoneEstimate spread = TombstoneEstimate.spread(cause, perSecond * seconds * covered, passing);
        return covered < 1 || passing > TombstoneEstimate.PAGE
                ? spread
                : new TombstoneEstimate(cause, spread.total(), spread.perRequest(), perSecond);
    }

    private double writeRate() {
        return requireNonNull(load.writesPerSecond());
    }
}
