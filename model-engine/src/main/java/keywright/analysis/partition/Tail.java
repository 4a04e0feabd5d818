package keywright.analysis.partition;

import java.util.Arrays;

/**
 * How the largest of some sizes rises with their number. The tail is lognormal: it starts as a power law, and bends, so
 * that a million times the sessions do not give a session without end.
 *
 * @param exponent of that power law, at the sample's number
 * @param number how many sizes the sample has
 */
record Tail(double exponent, double number) {
    private static final int LARGEST = 10;

    /** Hill's estimate is too low for logs, whose largest groups are often not finished. Fitted. */
    private static final double CORRECTION = 1.5;

    private static final double STEEPEST = 0.6;

    /** By Hill's estimator: the mean log ratio of the largest sizes to the next one. */
    static Tail of(int[] sizes, double number) {
        int[] largest = TopK.top(LARGEST + 1, sizes.length, id -> sizes[id]);
        double threshold = sizes[largest[largest.length - 1]];
        double hill = Arrays.stream(largest, 0, largest.length - 1)
                .mapToDouble(id -> Math.log(sizes[id] / threshold))
                .average()
                .orElse(0);
        return new Tail(Math.min(STEEPEST, CORRECTION * hill), number);
    }

    /** How many times larger the largest is among so many times as many. */
    double among(double times) {
        double now = deviations(number);
        return Math.exp(exponent * now * (deviations(number * times) - now));
    }

    /** About how many standard deviations the largest of some normal variables lies above their mean. */
    private static double deviations(double variables) {
        return Math.sqrt(2 * Math.log(variables + 2));
    }
}
