package keywright.analysis.partition;

import keywright.storage.ByteSize;

/**
 * One partition, as measured or as foreseen.
 *
 * @param bytes its size in an SSTable, uncompressed
 * @param writes the records written to it, overwritten ones too
 */
public record MeasuredPartition(PartitionKey key, long rows, long cells, ByteSize bytes, long writes) {}
