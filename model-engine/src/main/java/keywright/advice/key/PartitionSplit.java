package keywright.advice.key;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.advice.query.FedTable;
import keywright.data.dataset.CalendarUnit;
import keywright.data.dataset.Origin;
import keywright.design.trial.TrialKey;

/** What is added to a partition key to keep partitions small and cool: a time bucket, shards, both or neither. */
record PartitionSplit(Optional<Origin.Bucket> bucket, Optional<Origin.Shard> shard) {
    static final List<Integer> SHARD_COUNTS = List.of(2, 4, 8, 16, 32, 64, 128, 256);

    /** The derived parts of a partition key, but for those that its readers ask for by name. */
    static PartitionSplit of(TrialKey key, List<Origin> asked) {
        List<Origin> added =
                key.partition().stream().filter(part -> !asked.contains(part)).toList();
        return new PartitionSplit(first(added, Origin.Bucket.class), first(added, Origin.Shard.class));
    }

    private static <T> Optional<T> first(List<Origin> parts, Class<T> kind) {
        return parts.stream().filter(kind::isInstance).map(kind::cast).findFirst();
    }

    /** Each bucket or none, with each number of shards or none. */
    static List<PartitionSplit> all(List<Origin.Bucket> buckets, List<Origin.Shard> shards) {
        return orNone(buckets)
                .flatMap(bucket -> orNone(shards).map(shard -> new PartitionSplit(bucket, shard)))
                .toList();
    }

    private static <T> Stream<Optional<T>> orNone(List<T> choices) {
        return Stream.concat(Stream.of(Optional.empty()), choices.stream().map(Optional::of));
    }

    List<Origin> parts() {
        return Stream.<Origin>concat(bucket.stream(), shard.stream()).toList();
    }

    /** Whether it hashes the very time that it buckets. A narrower bucket is as small, and its reads need no merge. */
    boolean shardsItsOwnTime() {
        return bucket.isPresent() && bucket.map(Origin::input).equals(shard.map(Origin::input));
    }

    boolean isPlainDaysOrLonger() {
        return shard.isEmpty() && seconds() >= (double) CalendarUnit.DAY.width().toSeconds();
    }

    int shards() {
        return shard.map(Origin.Shard::count).orElse(1);
    }

    /** For how long a partition takes writes; without a bucket, for ever. */
    double seconds() {
        return bucket.map(time -> (double) time.width().toSeconds()).orElse(Double.POSITIVE_INFINITY);
    }

    TrialKey takenFrom(TrialKey key) {
        return new TrialKey(
                key.partition().stream().filter(part -> !parts().contains(part)).toList(), key.clustering());
    }

    /** A clustering bucket that follows from the new one goes. */
    TrialKey addedTo(TrialKey key, FedTable table) {
        return new TrialKey(
                Stream.concat(key.partition().stream(), parts().stream()).toList(),
                key.clustering().stream()
                        .filter(part -> !table.follows(part.origin(), parts()))
                        .toList());
    }
}
