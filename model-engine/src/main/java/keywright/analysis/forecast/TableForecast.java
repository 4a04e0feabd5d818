package keywright.analysis.forecast;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.NodeLoad;
import keywright.analysis.partition.PartitionKey;
import keywright.analysis.partition.PartitionSizes;
import keywright.analysis.partition.PartitionSpread;

/**
 * A table in production, at the horizon. Every figure about production that is shown anywhere comes from here. It counts
 * no expired rows, and its ranges cover its assumptions.
 *
 * @param horizon how long after launch the figures hold
 * @param bound what stops the largest partition from growing
 * @param partitionsBasis that of the number of partitions, which may be known where their sizes are assumed
 * @param collidingShare the share of writes that will land on the primary key of an earlier one
 * @param growth from launch to the horizon
 * @param reading what its sample was taken to be; empty if it comes by arithmetic on facts
 */
public record TableForecast(
        Duration horizon,
        KeyShape shape,
        KeyShape.Bound bound,
        Largest largest,
        Estimate rows,
        Estimate totalBytes,
        Basis partitionsBasis,
        Estimate collidingShare,
        PartitionSpread spread,
        Growth growth,
        Optional<SampleReading> reading) {
    /**
     * The largest partition: that of this key or, with a time bucket, one like it.
     *
     * @param writeShare of the table's writes while it is being written
     */
    public record Largest(PartitionKey key, Estimate bytes, Estimate rows, Estimate cells, double writeShare) {}

    /** Whether it comes from a sample. */
    public boolean sampled() {
        return reading.isPresent();
    }

    public long partitions() {
        return spread.partitions();
    }

    public PartitionSizes sizes() {
        return spread.sizes();
    }

    /** In the ring's order of nodes. */
    public List<NodeLoad> nodes() {
        return spread.nodes();
    }

    /** The mean bytes of a row, with its part of what partitions and tombstones take. */
    public double bytesPerRow() {
        return totalBytes.value() / Math.max(1, rows.value());
    }
}
