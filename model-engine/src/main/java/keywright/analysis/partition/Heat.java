package keywright.analysis.partition;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Where writes go at one moment. A key on today's date is even over a month, and still takes all of them.
 *
 * @param hottest up to ten partitions, hottest first
 * @param map present when the data has a time column
 */
public record Heat(List<Spot> hottest, Optional<Timeline> map) {
    /**
     * A partition and its share of the table's writes while it is being written.
     *
     * @param share from 0 to 1, with the range that chance allows
     * @param momentary whether the share holds only for a while, as that of a time bucket does
     */
    public record Spot(PartitionKey key, Estimate share, boolean momentary) {
        public Spot withShare(Estimate newShare) {
            return new Spot(key, newShare, momentary);
        }
    }

    /** The writes to some partitions in equal steps of time. */
    public record Timeline(Instant start, Duration step, List<Long> allWrites, List<Lane> lanes) {
        public Timeline {
            allWrites = List.copyOf(allWrites);
            lanes = List.copyOf(lanes);
        }

        /** From the first write to the last. */
        public double seconds() {
            return allWrites.size() * WriteTimeline.seconds(step);
        }

        /** The writes a second in the busiest step. */
        public double peakRate() {
            return Collections.max(allWrites) / WriteTimeline.seconds(step);
        }
    }

    /** One partition's writes in each step of a timeline. */
    public record Lane(PartitionKey key, List<Long> writes) {
        public Lane {
            writes = List.copyOf(writes);
        }
    }

    public Heat {
        hottest = List.copyOf(hottest);
    }

    /** Where the shares of the hottest partitions come from. */
    public Basis basis() {
        return hottest.isEmpty() ? Basis.MEASURED : hottest.get(0).share().basis();
    }
}
