package keywright.analysis.partition;

/**
 * The records of the busiest of some groups in a sample.
 *
 * @param deserved those of them that are not luck
 */
record HighestCount(double records, double deserved) {
    static HighestCount of(FrequencyOfFrequencies counts) {
        return new HighestCount(counts.highest(), PoissonMixture.deservedCount(counts));
    }

    double deservedShare() {
        return deserved / records;
    }
}
