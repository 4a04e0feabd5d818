package keywright.analysis.partition;

import java.util.Arrays;
import java.util.BitSet;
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
        Accumulation newRows,
        Turnover turnover,
        Tail tail,
        double burstiness) {
    /** Fewer periods than this do not show how much they differ, and the usual burstiness of a log stands in. */
    private static final int FEW_PERIODS = 3;

    private static final double USUAL_BURSTINESS = 0.5;

    /** @param top the partitions with the most rows, the largest first */
    static Leaders of(MeasuredSample sample, int[] top, double streams, int shards, Workers workers) {
        KeyedRecords records = sample.records();
        PartitionTally tally = records.tally();
        PartitionSeries series = sample.streams();
        FrequencyOfFrequencies writes = new FrequencyOfFrequencies(tally.writes);
        BitSet leading = new BitSet();
        Arrays.stream(top).forEach(leading::set);
        int streamWrites = Arrays.stream(series.writes()).max().orElseThrow();
        Turnover turnover = sample.timeline()
                .map(times -> streamWrites == 1 ? Turnover.TOTAL : Turnover.of(series, times.firstHalf(), shards))
                .orElse(Turnover.NONE);
        Estimate least = BinomialBounds.share(writes.highest(), records.data().size(), writes.groups());
        return new Leaders(
                tally.rows[top[0]],
                writes.highest(),
                PoissonMixture.deservedShare(writes),
                least.low() / least.value(),
                streamWrites,
                records.rowsOf(
                        leading::get,
                        Arrays.stream(top).mapToDouble(id -> tally.rows[id]).sum()),
                turnover,
                Tail.of(series.areBucketed() ? series.writes() : tally.rows, streams, shards),
                series.areBucketed() ? burstiness(sample, workers) : 0);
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
