package keywright.analysis.partition;

import java.util.ArrayList;
import java.util.List;

/**
 * How many groups of a sample have each number of records. Every projection works on this, so that it takes no longer
 * for a billion rows than for a thousand. Counts within about 1% of each other are classed together.
 */
final class FrequencyOfFrequencies {
    /** The bits of a count that tell its class. */
    private static final int PRECISION = 7;

    private static final int CLASSES = Integer.SIZE << PRECISION;
    /** Counts this many standard deviations below the highest may belong to groups just as busy. */
    private static final double RIVAL_DEVIATIONS = 6;

    private static final int LOW_COUNT = 5;
    private static final int ENOUGH_GROUPS = 30;

    /** Some groups that have about the same number of records. */
    record Band(double count, double groups) {
        double records() {
            return count * groups;
        }
    }

    private final List<Band> bands = new ArrayList<>();
    private int highest;

    /** Of groups of these sizes, in which 0 stands for none. */
    FrequencyOfFrequencies(int[] counts) {
        long[] groups = new long[CLASSES];
        long[] records = new long[CLASSES];
        for (int count : counts) {
            int shift = Math.max(0, Integer.SIZE - Integer.numberOfLeadingZeros(count) - PRECISION);
            int index = (shift << PRECISION) + (count >> shift);
            groups[index]++;
            records[index] += count;
            highest = Math.max(highest, count);
        }
        for (int index = 1; index < CLASSES; index++) {
            if (groups[index] > 0) {
                bands.add(new Band((double) records[index] / groups[index], (double) groups[index]));
            }
        }
    }

    /** In ascending order of count. */
    List<Band> bands() {
        return bands;
    }

    int highest() {
        return highest;
    }

    double records() {
        return bands.stream().mapToDouble(Band::records).sum();
    }

    /**
     * The records that each group of a band would have in the average sample. For low counts this is Good and Turing's
     * estimate, which is far below the count when most groups were not seen at all.
     */
    double expected(Band band) {
        double count = band.count();
        if (count > LOW_COUNT) {
            return count;
        }
        double withOneMore = groupsWith(count + 1) - groupsWith(count + 2);
        return count > 1 && withOneMore < ENOUGH_GROUPS
                ? count
                : Math.min(count, (count + 1) * Math.max(withOneMore, 1) / band.groups());
    }

    private double groupsWith(double atLeast) {
        return bands.stream()
                .filter(band -> band.count() >= atLeast)
                .mapToDouble(Band::groups)
                .sum();
    }

    /**
     * The records that the busiest group would have in the average sample. The highest count overstates it, since it is
     * the luckiest of its rivals. This is the lowest mean at which those rivals would as likely as not have produced
     * that count, but no less than their own mean.
     */
    double busiest() {
        double floor = highest - RIVAL_DEVIATIONS * Math.sqrt(highest);
        List<Band> rivals = bands.stream().filter(band -> band.count() >= floor).toList();
        double repeatedRecords = rivals.stream()
                .mapToDouble(band -> band.count() > 1 ? band.records() : 0)
                .sum();
        double mean = Math.max(1, repeatedRecords)
                / rivals.stream().mapToDouble(Band::groups).sum();
        return BinomialBounds.edge(highest, mean, lower -> timesHighestIsReached(lower) >= Math.log(2));
    }

    /** How often a sample would show the highest count, if the groups that reach a mean had just that mean. */
    double timesHighestIsReached(double mean) {
        if (mean >= highest) {
            return 1;
        }
        double chanceOfBeingCounted = mean < 1 ? BinomialBounds.ofAny(mean) : 0.5;
        double rivals = Math.max(1, groupsWith(Math.ceil(mean))) / chanceOfBeingCounted;
        return rivals * BinomialBounds.poissonTail(mean, highest);
    }
}
