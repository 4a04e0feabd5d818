package keywright.analysis.partition;

import java.util.List;
import java.util.Optional;
import keywright.analysis.ring.Ring;

/**
 * What a table's key makes of its rows. All is measured, but for the projection; the load on nodes is measured on the
 * ring that is given with it.
 *
 * @param sourceRows the dataset's records, and the rows that only CQL wrote
 * @param rows the live rows that the table holds
 * @param keylessRows the records that lack a value for a key column, which Cassandra would refuse
 * @param largest up to ten partitions, by bytes, largest first
 * @param nodes in the ring's order of nodes
 * @param projection present when a write rate and a time column are known
 * @param source the rows themselves, for questions that these figures do not answer
 */
public record TableAnalysis(
        long sourceRows,
        long rows,
        long keylessRows,
        Overwrites overwrites,
        long partitions,
        PartitionSizes sizes,
        List<MeasuredPartition> largest,
        KeyShape shape,
        Heat heat,
        Ring ring,
        List<NodeLoad> nodes,
        Optional<Projection> projection,
        AnalysedRows source) {
    public TableAnalysis {
        largest = List.copyOf(largest);
        nodes = List.copyOf(nodes);
    }

    /** The busiest node's writes at its busiest moment, as a multiple of its datacenter's mean. */
    public double peakNodeLoad() {
        return nodes.stream().mapToDouble(NodeLoad::peakLoad).max().orElse(0);
    }
}
