package keywright.analysis.partition;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import keywright.concurrent.Cancellation;
import keywright.concurrent.Workers;
import keywright.data.dataset.TableData;
import keywright.storage.columns.Groups;

/**
 * Counts the records in memory by the periods of a bucketed key, and by those of wider buckets. The partitions are put in
 * order of time once. A bucket of any width is then a run of them, and is counted without grouping them again.
 */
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

    /**
     * Numbers of records under one width of bucket.
     *
     * @param maxima those of the busiest partition of each bucket
     */
    private record Counts(FrequencyOfFrequencies partitions, FrequencyOfFrequencies maxima) {
        double burstiness() {
            return maxima.groups() < FEW_PERIODS ? USUAL_BURSTINESS : Math.log(maxima.highest() / maxima.median());
        }
    }

    private final TableData data;
    private final double ownSeconds;
    private final Sharding shards;

    /** A time within each of the key's own periods, in ascending order. */
    private final long[] periodMicros;

    /** Where the partitions of each period start, and at last where they end. */
    private final int[] periodStarts;

    // Each of these has an entry for each partition, in the order of their periods.
    private final int[] writes;
    private final Groups streams;
    private final Groups unshardedStreams;

    PartitionCounts(MeasuredSample sample, Sharding shards, Workers workers) {
        KeyedRecords records = sample.records();
        PartitionSeries series = sample.streams();
        this.shards = shards;
        data = records.data();
        ownSeconds = sample.bucketSeconds();

        Groups periods = records.partitionsBy(series.bucketColumns(), workers);
        long[] micros = Arrays.stream(periods.firstRows())
                .map(records::recordOf)
                .mapToLong(data.writeTimes()::micros)
                .toArray();
        int[] byTime = IntStream.range(0, micros.length).toArray();
        IntArrays.mergeSort(byTime, (one, other) -> Long.compare(micros[one], micros[other]));
        int[] ranks = new int[byTime.length];
        periodMicros = new long[byTime.length];
        for (int rank = 0; rank < byTime.length; rank++) {
            ranks[byTime[rank]] = rank;
            periodMicros[rank] = micros[byTime[rank]];
        }

        periodStarts = new int[periods.count() + 1];
        int[] partitions = periods.renumbered(ranks).gather(periodStarts);
        writes = new int[partitions.length];
        Arrays.setAll(writes, place -> records.tally().writes[partitions[place]]);
        streams = records.partitionsBy(series.columns(), workers).at(partitions);
        unshardedStreams = shards.divides()
                ? records.partitionsBy(series.unshardedColumns(), workers).at(partitions)
                : streams;
    }

    /** That of the key's own buckets. */
    double burstiness() {
        return counted(unshardedStreams, periodStarts).burstiness();
    }

    /**
     * The busiest partition under each usual bucket that holds the key's own, narrowest first. The list ends with the
     * first whose busiest is larger than the key's own beyond any luck, since wider ones cannot cap the forecast. It is
     * empty if only a part of the records is in memory.
     */
    List<Busiest> wider(HighestCount own) {
        if (data.size() < data.total()) {
            return List.of();
        }
        List<Busiest> wider = new ArrayList<>();
        for (WiderBucket bucket : WiderBucket.around(data, ownSeconds)) {
            Cancellation.check();
            Busiest next = in(bucket);
            wider.add(next);
            if (PoissonMixture.leastDeserved(next.count().records()) > own.records()) {
                break;
            }
        }
        return wider;
    }

    private Busiest in(WiderBucket bucket) {
        int[] starts = startsOf(bucket);
        Counts undivided = counted(unshardedStreams, starts);
        Counts divided = shards.divides() ? counted(streams, starts) : undivided;
        HighestCount count =
                shards.busiest(divided.partitions(), () -> PoissonMixture.deservedCount(undivided.partitions()));
        return new Busiest(bucket.seconds(), count, undivided.burstiness());
    }

    /** Where the partitions of each wider bucket start, and at last where they end. */
    private int[] startsOf(WiderBucket bucket) {
        IntStream.Builder starts = IntStream.builder();
        long current = 0;
        for (int period = 0; period < periodMicros.length; period++) {
            long start = bucket.startOf(periodMicros[period]);
            if (period == 0 || start != current) {
                starts.add(periodStarts[period]);
            }
            current = start;
        }
        return starts.add(writes.length).build().toArray();
    }

    /** Adds up each stream's records within each bucket. The sum stands in the place of the stream's first partition. */
    private Counts counted(Groups byStream, int[] starts) {
        int[] stream = byStream.ids();
        int[] running = new int[byStream.count()];
        int[] sums = new int[writes.length];
        int[] highest = new int[starts.length - 1];
        for (int bucket = 0; bucket < highest.length; bucket++) {
            for (int place = starts[bucket]; place < starts[bucket + 1]; place++) {
                running[stream[place]] += writes[place];
            }
            for (int place = starts[bucket]; place < starts[bucket + 1]; place++) {
                sums[place] = running[stream[place]];
                running[stream[place]] = 0;
                highest[bucket] = Math.max(highest[bucket], sums[place]);
            }
        }
        return new Counts(new FrequencyOfFrequencies(sums), new FrequencyOfFrequencies(highest));
    }
}
