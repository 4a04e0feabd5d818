package keywright.analysis.partition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import keywright.concurrent.Workers;
import keywright.storage.columns.Groups;

/** Counts the records in memory by the periods of a bucketed key, and by those of wider buckets. */
final class PartitionCounts {
    /** Fewer periods than this do not show how much they differ, and the usual burstiness of a log stands in. */
    private static final int FEW_PERIODS = 3;

    static final double USUAL_BURSTINESS = 0.5;

    /**
     * The busiest partition under one width of bucket.
     *
     * @param seconds that width; infinite without a bucket
     * @param burstiness the log ratio of the highest count to the highest of a median period; 0 without a bucket
     */
    record Busiest(double seconds, HighestCount count, double burstiness) {}

    private final MeasuredSample sample;
    private final KeyedRecords records;
    private final int[] writes;
    private final double shards;
    private final Workers workers;

    // Each of these groups the partitions.
    private final Groups streams;
    private final Groups unshardedStreams;
    private final Groups periods;

    PartitionCounts(MeasuredSample sample, double shards, Workers workers) {
        this.sample = sample;
        this.shards = shards;
        this.workers = workers;
        records = sample.records();
        writes = records.tally().writes;
        PartitionSeries series = sample.streams();
        streams = records.partitionsBy(series.columns(), workers);
        unshardedStreams = shards == 1 ? streams : records.partitionsBy(series.unshardedColumns(), workers);
        periods = records.partitionsBy(series.bucketColumns(), workers);
    }

    /** That of the key's own buckets. */
    double burstiness() {
        return burstiness(periods, shards == 1 ? writes : ofEachPartition(undivided(periods)));
    }

    /**
     * The busiest partition under each usual bucket that holds the key's own, narrowest first. They end where even
     * the least that a wider one can deserve is more than the key's own busiest has. There are none if only a part of the records is in memory.
     */
    List<Busiest> wider(HighestCount own) {
        if (records.data().size() < records.data().total()) {
            return List.of();
        }
        List<Busiest> wider = new ArrayList<>();
        for (WiderBucket bucket : WiderBucket.around(records.data(), sample.bucketSeconds())) {
            Busiest next = in(bucket.joining(periods, records::recordOf), bucket.seconds());
            wider.add(next);
            if (PoissonMixture.leastDeserved(next.count().records()) > own.records()) {
                break;
            }
        }
        return wider;
    }

    private Busiest in(Groups buckets, double seconds) {
        Groups undivided = undivided(buckets);
        Groups partitions = shards == 1 ? undivided : Groups.combine(List.of(streams, buckets), writes.length, workers);
        HighestCount count = HighestCount.of(new FrequencyOfFrequencies(sums(partitions)))
                .amongShards(shards, () -> PoissonMixture.deservedCount(new FrequencyOfFrequencies(sums(undivided))));
        return new Busiest(seconds, count, burstiness(buckets, ofEachPartition(undivided)));
    }

    private Groups undivided(Groups buckets) {
        return Groups.combine(List.of(unshardedStreams, buckets), writes.length, workers);
    }

    /** For each partition, the records of its group. */
    private int[] ofEachPartition(Groups groups) {
        int[] sums = sums(groups);
        return Arrays.stream(groups.ids()).map(id -> sums[id]).toArray();
    }

    private double burstiness(Groups buckets, int[] ofPartitions) {
        int[] highest = new int[buckets.count()];
        for (int partition = 0; partition < writes.length; partition++) {
            int period = buckets.ids()[partition];
            highest[period] = Math.max(highest[period], ofPartitions[partition]);
        }
        FrequencyOfFrequencies maxima = new FrequencyOfFrequencies(highest);
        return maxima.groups() < FEW_PERIODS ? USUAL_BURSTINESS : Math.log(maxima.highest() / maxima.median());
    }

    private int[] sums(Groups groups) {
        return MemoryCounts.sums(groups, writes);
    }
}
