package keywright.analysis.sstable;

/**
 * What a table's rows take in an SSTable, uncompressed.
 *
 * @param perPartition what a partition takes besides its rows
 * @param mean of all rows
 * @param inLargest the mean in the largest partition
 * @param varying the bytes of a row that lie in values of no fixed length, by which one row differs from another
 * @param largestExcess by how much the largest row is known to exceed the mean
 * @param cells of a row in the largest partition
 */
public record RowSize(
        double perPartition, double mean, double inLargest, double varying, double largestExcess, double cells) {}
