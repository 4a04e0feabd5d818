package keywright.analysis.partition;

import java.util.function.DoubleSupplier;

/**
 * The records of the busiest of some groups in a sample.
 *
 * @param deserved those of them that are not luck
 */
record HighestCount(double records, double deserved) {
    static HighestCount of(FrequencyOfFrequencies counts) {
        return new HighestCount(counts.highest(), PoissonMixture.deservedCount(counts));
    }

    /** The busiest of some shards deserves at least its part of what the busiest undivided group does, and at most all. */
    HighestCount amongShards(double shards, DoubleSupplier deservedUndivided) {
        double whole = shards == 1 ? deserved : deservedUndivided.getAsDouble();
        return new HighestCount(records, Math.min(whole, Math.max(deserved, whole / shards)));
    }

    double deservedShare() {
        return deserved / records;
    }
}
