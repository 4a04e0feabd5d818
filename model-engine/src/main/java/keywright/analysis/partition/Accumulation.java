package keywright.analysis.partition;

/**
 * How the number of distinct values rises as more records are drawn. The values that were seen only a few times tell
 * how many have not been seen yet.
 *
 * @param distinct the values that the sample has
 * @param once those of them that it has once, and so on
 */
record Accumulation(double distinct, double once, double twice, double thrice) {
    static final Accumulation NONE = new Accumulation(0, 0, 0, 0);

    /** Every record has a value of its own. */
    static final Accumulation ALL_NEW = new Accumulation(1, 1, 0, 0);

    private static final double LEAST_DISPERSION = 0.05;
    private static final double NEARLY_ZERO = 1e-3;

    /** Of values with these numbers of records, in which 0 stands for no value. */
    static Accumulation of(int[] counts) {
        long[] values = new long[5];
        for (int count : counts) {
            values[Math.min(count, 4)]++;
        }
        return new Accumulation(
                (double) (counts.length - values[0]), (double) values[1], (double) values[2], (double) values[3]);
    }

    /** With other values, none of which is among these. */
    Accumulation plus(Accumulation other) {
        return new Accumulation(
                distinct + other.distinct, once + other.once, twice + other.twice, thrice + other.thrice);
    }

    /** With further values, each seen once, up to a number in all. */
    Accumulation filledTo(double all) {
        return new Accumulation(all, once + all - distinct, twice, thrice);
    }

    /** The exponent of Heaps' law, after Good and Turing: 1 if every record is new, and 0 if the set is closed. */
    double elasticity() {
        return once / distinct;
    }

    /**
     * How many times as many values there are in so many times the records, drawn from the same population. This is
     * Fisher's gamma-Poisson model, fitted to the three lowest frequencies (Efron and Thisted, 1976, section 3).
     */
    double denser(double times) {
        if (times <= 1 || once == 0) {
            return longer(times);
        }
        double first = 2 * twice / once;
        double dispersion = Math.max(LEAST_DISPERSION, Math.min(1, 3 * thrice / Math.max(1, twice) - first));
        double shape = first / dispersion - 1;
        double log = Math.log1p(dispersion * (times - 1));
        double unseen = Math.abs(shape) < NEARLY_ZERO ? log : -Math.expm1(-shape * log) / shape;
        return 1 + elasticity() * unseen / dispersion;
    }

    /** The same over so many times the span, in which the population itself changes: Heaps' law. */
    double longer(double times) {
        return Math.pow(times, elasticity());
    }

    /** How open the estimates are: 0 for a closed set and for unique values, and a half midway between them. */
    double doubt() {
        return Math.sqrt(elasticity() * (1 - elasticity()));
    }
}
