package keywright.analysis.partition;

import java.util.List;
import keywright.concurrent.Workers;
import keywright.language.schema.Column;
import keywright.storage.columns.Groups;

/**
 * What a sample shows of its largest partitions. A stream is all the partitions that differ only in their time bucket.
 *
 * @param rows the most that a partition has
 * @param writes the most records that a partition has, overwritten ones too
 * @param deserved the part of those that is not luck
 * @param leastDeserved the same, if all the partitions are equally busy and it was the luckiest
 * @param streamWrites the most records that a stream has
 * @param streamDeserved the part of those that is not luck
 * @param newRows how the largest partitions gain rows from more records
 * @param tail of the streams' sizes
 * @param burstiness the log ratio of the largest partition to the largest of a median period; 0 without a bucket
 */
record Leaders(
        double rows,
        double writes,
        double deserved,
        double leastDeserved,
        double streamWrites,
        double streamDeserved,
        Accumulation newRows,
        Turnover turnover,
        Tail tail,
        double burstiness) {
    /** How many partitions lead. */
    static final int PARTITIONS = 10;

    /** Fewer periods than this do not show how much they differ, and the usual burstiness of a log stands in. */
    private static final int FEW_PERIODS = 3;

    private static final double USUAL_BURSTINESS = 0.5;

    static Leaders of(
            MeasuredSample sample, KeyCounts counts, FrequencyOfFrequencies streams, double shards, Workers workers) {
        FrequencyOfFrequencies writes = counts.writes();
        boolean bucketed = sample.streams().areBucketed();
        UnshardedStreams whole = counts.unsharded(streams.groups());
        Estimate least = BinomialBounds.share(writes.highest(), Math.round(writes.records()), writes.groups());
        // The busiest of some shards deserves at least its part of them all.
        double deserved = Math.max(PoissonMixture.deservedShare(writes), whole.deserved() / shards / writes.highest());
        return new Leaders(
                counts.rows().highest(),
                writes.highest(),
                deserved,
                least.low() / least.value(),
                streams.highest(),
                bucketed ? PoissonMixture.deservedShare(streams) : deserved,
                counts.writesOfLeadingRows(),
                whole.turnover(),
                whole.tail(),
                bucketed ? burstiness(sample, workers) : 0);
    }

    /** What the sample would show if one bucket held all of it, and no write landed on another's row. */
    Leaders inOneBucket() {
        return new Leaders(
                streamWrites,
                streamWrites,
                streamDeserved,
                leastDeserved,
                streamWrites,
                streamDeserved,
                Accumulation.ALL_NEW,
                turnover,
                tail,
                USUAL_BURSTINESS);
    }

    private static double burstiness(MeasuredSample sample, Workers workers) {
        List<Column> buckets = sample.shape().partition().stream()
                .filter(part -> part.role() == KeyShape.Role.TIME)
                .map(KeyShape.Part::column)
                .toList();
        Groups periods = sample.records().partitionsBy(buckets, workers);
        int[] writes = sample.records().tally().writes;
        int[] highest = new int[periods.count()];
        for (int partition = 0; partition < writes.length; partition++) {
            int period = periods.ids()[partition];
            highest[period] = Math.max(highest[period], writes[partition]);
        }
        FrequencyOfFrequencies maxima = new FrequencyOfFrequencies(highest);
        return maxima.groups() < FEW_PERIODS ? USUAL_BURSTINESS : Math.log(maxima.highest() / maxima.median());
    }
}
