package keywright.analysis.partition;

import java.util.Optional;

/**
 * A table's dataset, as measured before any CQL is laid over it.
 *
 * @param timeline present when the dataset has a time column
 */
record MeasuredSample(
        KeyedRecords records, KeyShape shape, PartitionSeries streams, Optional<WriteTimeline> timeline) {}
