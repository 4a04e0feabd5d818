package keywright.analysis.partition;

import java.util.List;
import keywright.analysis.sstable.RowSize;
import keywright.storage.ByteSize;

/**
 * An entity under one table's key. One kind answers from a sample and another by arithmetic, and a forecast does not
 * know which it asks. Times are in seconds after launch.
 */
public interface KeyedEntity {
    KeyShape shape();

    /** The instances that are alive at a time, as rows by the primary key and as groups by the partition key. */
    GroupSizes sizes(Arrivals arrivals, double time);

    /** The bytes of its rows, in partitions that have been written for so many seconds. */
    RowSize rowSize(double age);

    /** How many partitions are being written at one moment. */
    double streams();

    /** The largest partition or, with a time bucket, one like it. */
    PartitionKey largestKey();

    /** The partitions that take the most writes at one moment, hottest first. */
    List<Heat.Spot> hottest(Arrivals arrivals, double time);

    /** What each node holds, and takes of the writes, when the table has these groups and so many bytes. */
    List<NodeLoad> nodes(GroupSizes sizes, ByteSize total, List<Heat.Spot> hottest);
}
