package keywright.analysis.partition;

import java.util.List;
import keywright.language.schema.Column;

/** The counts over all of a dataset's records from which its forecast starts. */
interface KeyCounts {
    /** The records of each partition. */
    FrequencyOfFrequencies writes();

    /** The rows of each partition. */
    FrequencyOfFrequencies rows();

    /** The records of each group by some columns of the key. */
    FrequencyOfFrequencies writesBy(List<Column> columns);

    /** How often each row was written. */
    Accumulation writesOfRows();

    /** The same in the {@value Leaders#PARTITIONS} partitions that have the most rows. */
    Accumulation writesOfLeadingRows();

    /** Given how many streams there are before their shards are put together. */
    UnshardedStreams unsharded(double streams);

    /** Of all partitions. */
    long bytes();
}
