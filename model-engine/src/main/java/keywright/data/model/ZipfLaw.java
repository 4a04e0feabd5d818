package keywright.data.model;

/** Zipf's law: the k-th commonest value has a weight of 1 / k<sup>exponent</sup>. */
public final class ZipfLaw {
    /** Terms that are summed one by one; an integral stands for the rest. */
    private static final int EXACT_TERMS = 20;

    private ZipfLaw() {}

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
