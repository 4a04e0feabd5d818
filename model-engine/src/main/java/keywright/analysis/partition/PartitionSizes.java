package keywright.analysis.partition;

import java.util.List;
import keywright.storage.ByteSize;

/**
 * How bytes are spread over a table's partitions: one replica's worth, uncompressed.
 *
 * @param histogram bins that double in width, from the smallest partition's to the largest's, empty ones included
 */
public record PartitionSizes(ByteSize total, ByteSize max, ByteSize p50, ByteSize p99, List<Bin> histogram) {
    /** The number of partitions of at least {@code from} and less than {@code to} bytes. */
    public record Bin(ByteSize from, ByteSize to, long partitions) {}

    public PartitionSizes {
        histogram = List.copyOf(histogram);
    }
}
