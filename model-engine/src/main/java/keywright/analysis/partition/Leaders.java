package keywright.analysis.partition;

import java.util.List;
import java.util.Optional;
import keywright.concurrent.Workers;

/**
 * What a sample shows of its largest partitions. A stream is all the partitions that differ only in their time bucket.
 *
 * @param rows the most that a partition has
 * @param busiest the partition with the most records, overwritten ones too
 * @param wider the same under the usual buckets that hold the key's own
 * @param leastDeserved the part of its records that is not luck, if all partitions are equally busy and it was the luckiest
 * @param stream the most records that a stream has
 * @param newRows how the largest partitions gain rows from more records
 * @param tail of the streams' sizes
 */
record Leaders(
        double rows,
        PartitionCounts.Busiest busiest,
        List<PartitionCounts.Busiest> wider,
        double leastDeserved,
        HighestCount stream,
        Accumulation newRows,
        Turnover turnover,
        Tail tail) {
    /** How many partitions lead. */
    static final int PARTITIONS = 10;

    static Leaders of(
            MeasuredSample sample, KeyCounts counts, FrequencyOfFrequencies streams, Sharding shards, Workers workers) {
        FrequencyOfFrequencies writes = counts.writes();
        UnshardedStreams whole = counts.unsharded(streams.groups());
        Estimate least = BinomialBounds.share(writes.highest(), Math.round(writes.records()), writes.groups());
        HighestCount partition = shards.busiest(writes, whole::deserved);
        PartitionSeries series = sample.streams();
        Optional<PartitionCounts> buckets =
                series.areBucketed() ? Optional.of(new PartitionCounts(sample, shards, workers)) : Optional.empty();
        HighestCount stream = buckets.isEmpty()
                ? partition
                : shards.busiest(
                        streams, () -> PoissonMixture.deservedCount(counts.writesBy(series.unshardedColumns())));
        return new Leaders(
                counts.rows().highest(),
                new PartitionCounts.Busiest(
                        sample.bucketSeconds(),
                        partition,
                        buckets.map(PartitionCounts::burstiness).orElse(0.0)),
                buckets.map(known -> known.wider(partition)).orElse(List.of()),
                least.low() / least.value(),
                stream,
                counts.writesOfLeadingRows(),
                whole.turnover(),
                whole.tail());
    }

    /** What the sample would show under another bucket, if no write landed on another's row. */
    Leaders under(PartitionCounts.Busiest other) {
        return new Leaders(
                other.count().records(), other, List.of(), leastDeserved, stream, Accumulation.ALL_NEW, turnover, tail);
    }

    /** The same for a bucket of some seconds that holds the whole sample. */
    Leaders inOneBucket(double seconds) {
        return under(new PartitionCounts.Busiest(seconds, stream, PartitionCounts.USUAL_BURSTINESS));
    }

    double writes() {
        return busiest.count().records();
    }

    /** The part of the {@link #writes} that is not luck. */
    double deserved() {
        return busiest.count().deservedShare();
    }

    double burstiness() {
        return busiest.burstiness();
    }
}
