package keywright.analysis.partition;

import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;
import keywright.data.model.Load;
import keywright.storage.ByteSize;

/**
 * The table in production, at the horizon.
 *
 * @param horizon how long after launch the figures hold
 * @param bound what stops the largest partition from growing
 * @param rows of the whole table
 * @param sizes of all partitions, with the table's total
 * @param collidingShare the share of writes that will land on the primary key of an earlier one
 * @param curve from launch to the horizon, in order of time
 */
public record Projection(
        Duration horizon,
        Bound bound,
        Largest largest,
        Estimate rows,
        Estimate partitions,
        PartitionSizes sizes,
        Estimate collidingShare,
        List<Point> curve,
        List<NodeLoad> nodes) {
    /** A bucket no wider than this can lie wholly within the peak. */
    private static final Duration PEAK = Duration.ofHours(1);

    /** Why a partition stops growing. */
    public enum Bound {
        /** It does not. */
        NONE,
        /** Its key takes writes only for a while: a time bucket, or a thing with a short life. */
        BUCKET,
        /** Its rows expire, or are deleted, as fast as they come. */
        RETENTION,
        /** Its clustering columns have only so many values, or it has none. */
        DOMAIN
    }

    /**
     * The largest partition: that of this key in the data or, with a time bucket, one like it.
     *
     * @param writeShare of the table's writes while it is being written, without the luck that it had in the sample
     */
    public record Largest(PartitionKey key, Estimate bytes, Estimate rows, Estimate cells, double writeShare) {}

    /** The bytes of the largest partition, the median partition and the table, some days after launch. */
    public record Point(double day, Estimate largest, ByteSize typical, ByteSize total) {}

    public Projection {
        curve = List.copyOf(curve);
        nodes = List.copyOf(nodes);
    }

    /** How many days after launch the largest partition passes a size, if it does before the horizon. */
    public OptionalDouble daysUntilLargestPasses(ByteSize limit) {
        double day = 0;
        double bytes = 0;
        for (Point point : curve) {
            double next = point.largest().value();
            if (next > limit.bytes()) {
                return OptionalDouble.of(day + (point.day() - day) * (limit.bytes() - bytes) / (next - bytes));
            }
            day = point.day();
            bytes = next;
        }
        return OptionalDouble.empty();
    }

    /** How many times the mean rate the stated peak brings to a time bucket of some width. */
    public static double peakFactor(Load load, Duration width) {
        Double peak = load.peakWritesPerSecond();
        Double mean = load.writesPerSecond();
        return peak == null || mean == null || width.compareTo(PEAK) > 0 ? 1 : peak / mean;
    }
}
