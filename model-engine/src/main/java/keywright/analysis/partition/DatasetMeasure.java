package keywright.analysis.partition;

import java.util.List;
import java.util.Optional;
import keywright.concurrent.Workers;

/** What a key makes of a table's dataset, before any CQL is laid over it. */
interface DatasetMeasure {
    /** The same of the records in memory, which are all of them unless the file does not fit. */
    MeasuredSample sample();

    /** The partitions that are known one by one: at least the largest, the busiest, and those that CQL wrote to. */
    PartitionTally tally();

    /** The sums of the partitions that the {@link #tally} leaves out. */
    Optional<PartitionTotals> others();

    PartitionKey key(int partition);

    /** Of a few of the tally's partitions, and perhaps of some that the dataset lacks. */
    PartitionDetails details(int[] few, Workers workers);

    Overwrites overwrites();

    /** The writes in each step of the sample's timeline. */
    List<Long> writesOfSteps(WriteTimeline timeline);

    List<Heat.Spot> hottest(WriteTimeline timeline);

    KeyCounts counts(Workers workers);
}
