package keywright.analysis.partition;

import java.util.function.DoublePredicate;

/** What chance can do to a count. */
public final class BinomialBounds {
    /** How often a range may miss its true value. */
    private static final double RISK = 0.01;

    private static final int HALVINGS = 40;

    private BinomialBounds() {}

    /**
     * A share that was seen in a sample, with the range of true shares that could have produced it. The range is the
     * Chernoff bound's, and allows for this share having been picked as the greatest of several.
     */
    static Estimate share(long hits, long trials, double candidates) {
        double seen = (double) hits / trials;
        double allowed = Math.log(Math.max(1, candidates) / RISK) / trials;
        DoublePredicate plausible = share -> divergence(seen, share) <= allowed;
        return new Estimate(seen, edge(seen, 0, plausible), edge(seen, 1, plausible), Basis.MEASURED);
    }

    /** The Kullback-Leibler divergence between two coins. */
    private static double divergence(double seen, double actual) {
        double heads = seen == 0 ? 0 : seen * Math.log(seen / actual);
        double tails = seen == 1 ? 0 : (1 - seen) * Math.log((1 - seen) / (1 - actual));
        return heads + tails;
    }

    /** By bisection, how far from a value that passes a test, towards another, the test still holds. */
    private static double edge(double passing, double limit, DoublePredicate test) {
        double inside = passing;
        double outside = limit;
        for (int step = 0; step < HALVINGS; step++) {
            double middle = (inside + outside) / 2;
            if (test.test(middle)) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return inside;
    }

    /** About how likely a Poisson count is to reach a number above its mean: its first term, over a geometric series. */
    public static double poissonTail(double mean, double count) {
        double deviance = count * Math.log1p((count - mean) / mean) - (count - mean);
        double first = Math.exp(-deviance - 1 / (12 * count)) / Math.sqrt(2 * Math.PI * count);
        return Math.min(1, first / (1 - mean / (count + 1)));
    }

    /** How likely a Poisson count is to be above 0. */
    public static double ofAny(double mean) {
        return -Math.expm1(-mean);
    }
}
