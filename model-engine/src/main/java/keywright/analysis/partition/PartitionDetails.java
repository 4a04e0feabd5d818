package keywright.analysis.partition;

import java.util.List;

/** What is worth counting only for a few partitions. */
interface PartitionDetails {
    long cells(int partition);

    /** Its writes in each step of the timeline. */
    List<Long> writesOfSteps(int partition);
}
