package keywright.analysis.partition;

import java.util.List;
import java.util.Optional;
import keywright.concurrent.Workers;

/**
 * The records in memory, under a table's key.
 *
 * @param timeline present when the dataset has a time column
 */
record MeasuredSample(KeyedRecords records, KeyShape shape, PartitionSeries streams, Optional<WriteTimeline> timeline)
        implements DatasetMeasure {
    /** For how long a partition takes writes: for ever without a bucket, and never for less than a tick of the clock. */
    double bucketSeconds() {
        return timeline.flatMap(times -> shape.bucketWidth()
                        .map(width -> Math.max(WriteTimeline.seconds(width), WriteTimeline.seconds(times.tick()))))
                .orElse(Double.POSITIVE_INFINITY);
    }

    @Override
    public MeasuredSample sample() {
        return this;
    }

    @Override
    public PartitionTally tally() {
        return records.tally();
    }

    @Override
    public Optional<PartitionTotals> others() {
        return Optional.empty();
    }

    @Override
    public PartitionKey key(int partition) {
        return records.keyOfRecord(records.recordOf(partition));
    }

    @Override
    public PartitionDetails details(int[] few, Workers workers) {
        return new TopPartitions(records, few, WriteTimeline.stepsOf(records.data(), timeline), workers);
    }

    @Override
    public Overwrites overwrites() {
        return records.overwrites();
    }

    @Override
    public List<Long> writesOfSteps(WriteTimeline steps) {
        return steps.writesOfSteps();
    }

    @Override
    public List<Heat.Spot> hottest(WriteTimeline steps) {
        return HotSpots.overTime(this, steps);
    }

    @Override
    public KeyCounts counts(Workers workers) {
        return new MemoryCounts(this, workers);
    }
}
