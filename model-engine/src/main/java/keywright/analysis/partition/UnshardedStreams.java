package keywright.analysis.partition;

import java.util.List;
import java.util.function.IntUnaryOperator;
import keywright.concurrent.Workers;
import keywright.data.dataset.Origin;
import keywright.language.schema.Column;
import keywright.storage.columns.Groups;

/**
 * A sample's streams, each with its shards put together. What is measured on these is the same for any shards and any
 * bucket, so that the forecasts of such keys can be compared.
 *
 * @param writes the records of each
 * @param sizes the rows of each or, with a bucket, its records
 * @param count how many have a record
 * @param deserved the records of the busiest partition, with all its shards, that are not luck; 0 without shards
 */
@SuppressWarnings("ArrayRecordComponent")
record UnshardedStreams(int[] writes, int[] sizes, double count, IntUnaryOperator ofRecord, double deserved) {
    /** @param streams how many there are before their shards are put together */
    static UnshardedStreams of(MeasuredSample sample, double streams, Workers workers) {
        KeyedRecords records = sample.records();
        PartitionSeries series = sample.streams();
        PartitionTally tally = records.tally();
        List<Column> key = records.data().table().partitionKey();
        List<Column> unsharded = key.stream()
                .filter(column -> !(records.data().origin(column.id()) instanceof Origin.Shard))
                .toList();
        if (unsharded.equals(key)) {
            int[] sizes = series.areBucketed() ? series.writes() : tally.rows;
            return new UnshardedStreams(series.writes(), sizes, streams, series::ofRecord, 0);
        }
        Groups partitions = records.partitionsBy(unsharded, workers);
        int[] ofPartitions = sums(partitions, tally.writes);
        FrequencyOfFrequencies counts = new FrequencyOfFrequencies(ofPartitions);
        Groups joined = series.areBucketed()
                ? records.partitionsBy(
                        unsharded.stream().filter(series.columns()::contains).toList(), workers)
                : partitions;
        int[] writes = series.areBucketed() ? sums(joined, tally.writes) : ofPartitions;
        int[] partitionOfRecord = records.partitions().ids();
        return new UnshardedStreams(
                writes,
                series.areBucketed() ? writes : sums(joined, tally.rows),
                Accumulation.of(writes).distinct(),
                record -> joined.ids()[partitionOfRecord[record]],
                counts.highest() * PoissonMixture.deservedShare(counts));
    }

    private static int[] sums(Groups groups, int[] ofPartitions) {
        int[] sums = new int[groups.count()];
        for (int partition = 0; partition < ofPartitions.length; partition++) {
            sums[groups.ids()[partition]] += ofPartitions[partition];
        }
        return sums;
    }
}
