package keywright.analysis.partition;

import java.time.Duration;

/**
 * How the largest partition is written.
 *
 * @param share of the table's writes at their mean rate, while it is being written
 * @param luck by how many standard deviations the luckiest of its rivals exceeded that share in the sample
 */
record BusiestSeries(Estimate share, double luck) {
    /** A count's range reaches this many standard deviations to each side. */
    private static final double DEVIATIONS = 2;
    /** A bucket must hold this many records before it counts for more than the average. */
    private static final int TELLING_BUCKET = 30;

    private static final double BEYOND_CHANCE = 0.001;

    /** A partition that is written all along: the share of the busiest, less its luck, in proportion to this one's count. */
    static BusiestSeries steady(FrequencyOfFrequencies streams, int count) {
        double expected = streams.busiest() * count / streams.highest();
        Estimate share = counted(expected).times(1 / streams.records());
        return new BusiestSeries(share.atMost(1), deviations(count, expected));
    }

    /**
     * The fullest of the time buckets. The busiest stream is taken to follow the rhythm of the whole table, unless one
     * of its buckets is surely fuller than that, as in a burst.
     *
     * @param periods the table's records in each stretch of time that a bucket covers
     */
    static BusiestSeries bucketed(
            FrequencyOfFrequencies streams,
            FrequencyOfFrequencies periods,
            FrequencyOfFrequencies partitions,
            Duration width,
            WriteTimeline timeline) {
        Estimate steady = steady(streams, streams.highest()).share();
        double meanPeriod = streams.records() * WriteTimeline.seconds(width) / timeline.seconds();
        if (2 * meanPeriod > streams.records()) {
            return new BusiestSeries(steady, 0);
        }
        Estimate rhythm = counted(periods.busiest()).times(1 / meanPeriod);
        Estimate usual =
                periods.highest() >= TELLING_BUCKET && rhythm.low() > 1 ? steady.times(rhythm.value()) : steady;
        Estimate fullest = counted(partitions.busiest()).times(1 / meanPeriod);
        boolean burst = partitions.highest() >= TELLING_BUCKET
                && partitions.timesHighestIsReached(usual.value() * meanPeriod) < BEYOND_CHANCE;
        Estimate share = burst
                ? fullest
                : new Estimate(
                        usual.value(),
                        Math.min(usual.low(), Math.max(steady.low(), fullest.low())),
                        Math.max(usual.high(), fullest.high()),
                        Basis.PROJECTED);
        return new BusiestSeries(share, deviations(partitions.highest(), share.value() * meanPeriod));
    }

    /** A Poisson mean and its score interval. */
    private static Estimate counted(double mean) {
        double centre = mean + DEVIATIONS * DEVIATIONS / 2;
        double margin = DEVIATIONS * Math.sqrt(mean + DEVIATIONS * DEVIATIONS / 4);
        return new Estimate(mean, centre - margin, centre + margin, Basis.PROJECTED);
    }

    /** The square root of a Poisson count has a standard deviation of about a half, whatever its mean. */
    private static double deviations(double count, double mean) {
        return Math.max(0, 2 * (Math.sqrt(count) - Math.sqrt(mean)));
    }

    /** No less busy than the given share, as when its bucket falls in the peak. */
    BusiestSeries atLeast(Estimate other) {
        return other.value() > share.value() ? new BusiestSeries(other, luck) : this;
    }

    /** Its writes while the table takes so many, if production is as lucky as the sample was. */
    Estimate writesAmong(double tableWrites) {
        Estimate mean = share.times(tableWrites);
        return new Estimate(withLuck(mean.value()), withLuck(mean.low()), withLuck(mean.high()), Basis.PROJECTED);
    }

    private double withLuck(double mean) {
        return Math.pow(Math.sqrt(mean) + luck / 2, 2);
    }
}
