package keywright.analysis.disk;

import keywright.analysis.partition.Estimate;

/**
 * One replica of a table on disk, fully compacted.
 *
 * @param data the compressed rows
 * @param components the partition index, its summary, the Bloom filter and the other small files
 * @param attachedIndexes the files of its storage-attached indexes
 * @param otherIndexes the hidden tables of its other indexes
 */
public record DiskBytes(Estimate data, double components, double attachedIndexes, double otherIndexes) {
    /** All components of one SSTable that holds the table. */
    public long sstable() {
        return Math.round(data.value() + components + attachedIndexes);
    }

    public Estimate total() {
        return data.map(bytes -> bytes + components + attachedIndexes + otherIndexes);
    }
}
