package keywright.data.model;

/**
 * How many there are of something as time passes. Times are in seconds after launch.
 *
 * @param atLaunch these leave evenly over one lifetime
 * @param perSecond how many are added at launch
 * @param growth by how much that rate rises in a year; if the rate is 0, the count rises so
 * @param lifetime how long one stays; infinite if for good
 */
public record Population(double atLaunch, double perSecond, double growth, double lifetime) {
    public static final double YEAR = 365 * 86_400.0;
    /** Growth is compounded no further than this, which keeps every figure finite. */
    private static final double MOST_GROWTH = 1e12;

    /** What the growth has multiplied rates by at a time. */
    public double grownAt(double time) {
        return Math.min(MOST_GROWTH, Math.pow(1 + growth, time / YEAR));
    }

    public double rateAt(double time) {
        return perSecond * grownAt(time);
    }

    /** How many are added in the seconds that end at a time. */
    public double addedIn(double seconds, double time) {
        double span = Math.min(seconds, time);
        double exponent = Math.abs(Math.log1p(growth)) / YEAR;
        double highestRate = Math.max(rateAt(time), rateAt(time - span));
        return highestRate * (exponent == 0 ? span : -Math.expm1(-exponent * span) / exponent);
    }

    public Population times(double factor) {
        return new Population(atLaunch * factor, perSecond * factor, growth, lifetime);
    }

    public Population living(double seconds) {
        return new Population(atLaunch, perSecond, growth, seconds);
    }

    public double at(double time) {
        return perSecond == 0
                ? atLaunch * grownAt(time)
                : atLaunch * Math.max(0, 1 - time / lifetime) + addedIn(lifetime, time);
    }
}
