package keywright.analysis.cost;

import java.time.Duration;
import java.util.Optional;
import keywright.analysis.forecast.WriteList;
import keywright.analysis.partition.KeyShape;
import keywright.language.schema.Table;

/**
 * The buckets of a walk that are older than the TTL and younger than the grace. They look empty, and hold only tombstones.
 *
 * @param live how many buckets come before them
 * @param walked all that the reader may go through
 */
public record ExpiredBuckets(long live, long expired, long walked) {
    /** Empty unless a reader that goes back so far can come to one. */
    public static Optional<ExpiredBuckets> of(Table table, KeyShape shape, WriteList writes, Duration walks) {
        long width = shape.bucketWidth().map(Duration::toSeconds).orElse(0L);
        Optional<Duration> ttl = writes.longestTtl().filter(longest -> writes.allExpire());
        if (width == 0 || ttl.isEmpty()) {
            return Optional.empty();
        }
        long live = -Math.floorDiv(-ttl.get().toSeconds(), width);
        long unpurged = Math.min(walks.toSeconds(), table.options().gcGraceSeconds()) / width;
        return Optional.of(new ExpiredBuckets(live, unpurged - live, -Math.floorDiv(-walks.toSeconds(), width)))
                .filter(buckets -> buckets.expired > 0);
    }

    /** How many of them a walk gets to before its page is full. */
    long reachedBy(BucketWalk walk) {
        return Math.max(0, Math.min(expired, walk.buckets() - live));
    }
}
