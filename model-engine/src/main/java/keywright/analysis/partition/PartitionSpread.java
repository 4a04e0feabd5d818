package keywright.analysis.partition;

import java.util.List;
import keywright.analysis.ring.Ring;

/**
 * How a table's bytes and writes lie over its partitions and nodes, as measured or as forecast.
 *
 * @param largest up to ten partitions, largest first
 * @param nodes in the ring's order of nodes
 * @param partial whether these are only the partitions of a part of the ring
 */
public record PartitionSpread(
        Basis basis,
        long partitions,
        PartitionSizes sizes,
        List<MeasuredPartition> largest,
        Heat heat,
        Ring ring,
        List<NodeLoad> nodes,
        boolean partial) {
    /** The share of the writes that one partition takes, at one moment. */
    public double hottestShare() {
        return heat.hottest().stream()
                .mapToDouble(spot -> spot.share().value())
                .max()
                .orElse(0);
    }

    /** The busiest node's writes at its busiest moment, as a multiple of its datacenter's mean. */
    public double peakNodeLoad() {
        return nodes.stream().mapToDouble(NodeLoad::peakLoad).max().orElse(0);
    }
}
