package keywright.analysis.cost;

import keywright.storage.ByteSize;

/**
 * What one run of a read touches, over all its pages, on one replica of each partition.
 *
 * @param nodes those that it asks, at consistency ONE
 * @param hitRate the share of the rows read that pass its filters
 */
public record ReadWork(
        long partitions,
        int nodes,
        long rowsRead,
        long rowsReturned,
        double hitRate,
        long tombstones,
        ByteSize bytes) {}
