package keywright.analysis.partition;

import keywright.analysis.ring.Node;
import keywright.storage.ByteSize;

/**
 * What one node holds of a table, and takes of its writes.
 *
 * @param bytes of all the replicas that it holds, uncompressed
 * @param writeShare the share of all the table's writes that reach it; a datacenter's shares add up to its factor
 * @param peakLoad its writes at its busiest moment, as a multiple of its datacenter's mean at that moment
 */
public record NodeLoad(Node node, ByteSize bytes, double writeShare, double peakLoad) {}
