package keywright.analysis.partition;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import keywright.analysis.ring.Ring;
import keywright.data.dataset.TableData;

/**
 * What a table's key makes of its rows. All is counted on them; the load on nodes is that of the ring which is given with it.
 *
 * @param sourceRows the dataset's records, and the rows that only CQL wrote
 * @param rows the live rows that the table holds
 * @param keylessRows the records that lack a value for a key column, which Cassandra would refuse
 * @param largest up to ten partitions, by bytes, largest first
 * @param nodes in the ring's order of nodes
 * @param sample what a forecast is made from; present with a write rate and a time column, or with a stated count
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
        Optional<KeyedSample> sample,
        AnalysedRows source) {
    public TableAnalysis {
        largest = List.copyOf(largest);
        nodes = List.copyOf(nodes);
    }

    /** Equal analyses have the very same source, so a cache need not hash all their figures. */
    @Override
    public int hashCode() {
        return source.hashCode();
    }

    /** Generated if the rows were made up, and otherwise measured. */
    public Basis basis() {
        return source.areGenerated() ? Basis.GENERATED : Basis.MEASURED;
    }

    /** That of a figure which is counted on the records in memory alone. */
    public Basis basisInMemory() {
        return sampledRecords().isPresent() ? Basis.ESTIMATED : basis();
    }

    /** How many records are in memory, if their file does not fit there. Heat and compression are estimated from those. */
    public OptionalInt sampledRecords() {
        return source.data().filter(records -> records.spilled().isPresent()).stream()
                .mapToInt(TableData::size)
                .findFirst();
    }

    public double bytesPerRow() {
        return (double) sizes.total().bytes() / (double) Math.max(1, rows);
    }

    public PartitionSpread spread() {
        return new PartitionSpread(basis(), partitions, sizes, largest, heat, ring, nodes, source.ringShare() < 1);
    }
}
