package keywright.data.model;

import java.util.function.DoublePredicate;

/** Zipf's law: the k-th commonest value has a weight of 1 / k<sup>exponent</sup>. */
public final class ZipfLaw {
    /** Terms that are summed one by one; an integral stands for the rest. */
    private static final int EXACT_TERMS = 20;

    private static final double STEEPEST = 64;
    private static final int HALVINGS = 30;

    private ZipfLaw() {}

    /** The exponent at which the commonest of some values takes a share. */
    public static double exponentFor(double values, double topShare) {
        return solve(exponent -> 1 / harmonic(values, exponent) < topShare);
    }

    /** By bisection, where a test of an exponent from 0 to {@link #STEEPEST} stops holding. */
    public static double solve(DoublePredicate isTooLow) {
        double low = 0;
        double high = STEEPEST;
        for (int step = 0; step < HALVINGS; step++) {
            double middle = (low + high) / 2;
            low = isTooLow.test(middle) ? middle : low;
            high = low == middle ? high : middle;
        }
        return (low + high) / 2;
    }

    /** The sum of the weights of so many values, to about one part in 10,000. */
    public static double harmonic(double values, double exponent) {
        double sum = 0;
        for (int rank = 1; rank <= Math.min(Math.max(1, values), EXACT_TERMS); rank++) {
            sum += Math.pow(rank, -exponent);
        }
        double from = EXACT_TERMS + 0.5;
        double logRatio = Math.log(Math.max(from, values + 0.5) / from);
        double rise = 1 - exponent;
        return sum + Math.pow(from, rise) * (rise == 0 ? logRatio : Math.expm1(rise * logRatio) / rise);
    }
}
