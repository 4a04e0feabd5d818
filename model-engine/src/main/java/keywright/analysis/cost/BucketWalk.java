package keywright.analysis.cost;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import keywright.analysis.partition.KeyShape;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;

/**
 * The partitions that an application reads, one after another, to fill one page: each shard that it cannot know, in
 * each time bucket until the page is full.
 *
 * @param empty about how many of the buckets hold no live row
 */
public record BucketWalk(long buckets, long shards, long empty) {
    /**
     * The walk of a reader that goes back so far, or none if that is zero.
     *
     * @param rowsPerBucket the mean of the rows that the read would return from one bucket, empty ones included
     * @param history how far back the table has rows
     */
    static BucketWalk of(
            ReadPlan read, KeyShape shape, Duration walks, long shards, double rowsPerBucket, Duration history) {
        Optional<Duration> width = shape.bucketWidth().filter(length -> length.toSeconds() > 0);
        if (width.isEmpty() || walks.isZero() || !read.partitions().isNamed()) {
            return new BucketWalk(1, shards, 0);
        }
        double all = Math.ceil((double) walks.toSeconds() / width.get().toSeconds());
        double beforeRows =
                Math.max(0, all - (double) history.toSeconds() / width.get().toSeconds());
        boolean newestFirst = ScanDirection.inTime(read, shape)
                .map(ScanDirection::newestFirst)
                .orElse(true);
        double page =
                read.limit().constant().stream().asDoubleStream().findFirst().orElse(Double.POSITIVE_INFINITY);
        double untilFull = Math.ceil(page / rowsPerBucket);
        double withRows = Math.min(all - beforeRows, untilFull);
        double buckets = withRows + (newestFirst && untilFull <= all - beforeRows ? 0 : beforeRows);
        return new BucketWalk(
                Math.max(1, Math.round(buckets)), shards, Math.round(buckets - withRows * -Math.expm1(-rowsPerBucket)));
    }

    /** How many shards a read must try: those that are bound, and derived from a column that it does not give. */
    static long shardsOf(ReadPlan read, Feed feed) {
        List<Restriction> finding = RecordFilter.finding(read);
        long shards = 1;
        for (Restriction restriction : read.partitions().key()) {
            if (restriction.isEquality()
                    && !RecordFilter.isConstant(restriction)
                    && feed.origin(restriction.column().name()) instanceof Origin.Shard shard
                    && finding.stream()
                            .noneMatch(other -> other.isEquality()
                                    && feed.origin(other.column().name()).equals(new Origin.Copy(shard.source())))) {
                shards *= shard.count();
            }
        }
        return shards;
    }

    public long partitions() {
        return buckets * shards;
    }
}
