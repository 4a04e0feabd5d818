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
    private static final int LOW_COUNT = 5;
    private static final int ENOUGH_GROUPS = 30;

    /** Some groups that have about the same number of records. */
    record Band(double count, double groups) {
        double records() {
            return count * groups;
        }
    }

    private final List<Band> bands = new ArrayList<>();
    private final int highest;

    /** Takes the groups a batch at a time. */
    static final class Builder {
        private final long[] groups = new long[CLASSES];
        private final long[] records = new long[CLASSES];
        private int highest;

        /** Groups of these sizes, in which 0 stands for none. */
        Builder add(int[] counts) {
            int most = highest;
            for (int count : counts) {
                int shift = Math.max(0, Integer.SIZE - Integer.numberOfLeadingZeros(count) - PRECISION);
                int index = (shift << PRECISION) + (count >> shift);
                groups[index]++;
                records[index] += count;
                most = Math.max(most, count);
            }
            highest = most;
            return this;
        }

        FrequencyOfFrequencies build() {
            return new FrequencyOfFrequencies(this);
        }
    }

    /** Of groups of these sizes, in which 0 stands for none. */
    FrequencyOfFrequencies(int[] counts) {
        this(new Builder().add(counts));
    }

    private FrequencyOfFrequencies(Builder counted) {
        highest = counted.highest;
        for (int index = 1; index < CLASSES; index++) {
            long groups = counted.groups[index];
            if (groups > 0) {
                bands.add(new Band((double) counted.records[index] / (double) groups, (double) groups));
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

    Accumulation accumulation() {
        return new Accumulation(
                groups(), groups() - groupsWith(2), groupsWith(2) - groupsWith(3), groupsWith(3) - groupsWith(4));
    }

    double groups() {
        return groupsWith(0);
    }

    /** The count of the middle group. */
    double median() {
        double left = groups() / 2;
        for (Band band : bands) {
            left -= band.groups();
            if (left < 0) {
                return band.count();
            }
        }
        return highest;
    }
}
