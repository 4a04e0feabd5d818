package keywright.analysis.cost;

/**
 * The partitions that an application reads, one after another, to fill one page: each shard that it cannot know, in
 * each time bucket until the page is full.
 *
 * @param empty about how many of the buckets hold no live row
 */
public record BucketWalk(long buckets, long shards, long empty) {
    /**
     * How a reader goes through buckets. Times are in seconds.
     *
     * @param width of a bucket; infinite if there are none
     * @param lookback how far back it goes; 0 if it reads one bucket
     * @param page the rows at which it stops; infinite if it takes all
     */
    public record Route(double width, long shards, double lookback, double page, boolean newestFirst) {}

    /**
     * For a key whose rows come at random.
     *
     * @param perSecond on average over the history
     * @param active the seconds of the history in which they all come
     */
    static BucketWalk of(Route route, double perSecond, double history, double active) {
        double all = Math.ceil(route.lookback() / route.width());
        if (all <= 1) {
            return new BucketWalk(1, route.shards(), 0);
        }
        double live = Math.min(all, Math.ceil(history / route.width()));
        double rowsPerBucket = perSecond * Math.min(route.width(), history);
        // The walk starts at some moment within a bucket, which holds only a part of its rows.
        double untilFull = 1 + route.page() / rowsPerBucket;
        double withRows = Math.min(live, untilFull);
        double buckets = withRows + (route.newestFirst() && untilFull <= live ? 0 : all - live);
        double holding = Math.min(withRows * -Math.expm1(-rowsPerBucket), 1 + active / route.width());
        return new BucketWalk(Math.round(buckets), route.shards(), Math.round(buckets - holding));
    }

    public long partitions() {
        return buckets * shards;
    }
}
