package keywright.analysis.partition;

import keywright.data.model.Population;

/**
 * How the instances that a table holds come and go. Times are in seconds after launch.
 *
 * @param peakFactor how many times the mean rate arrives at the busiest moment
 * @param history the time over which those that exist at launch were written
 */
public record Arrivals(Population population, double peakFactor, double history) {
    /** The peak is taken to last an hour, and at most a day. */
    public static final double USUAL_PEAK = 3_600;

    private static final double LONGEST_PEAK = 86_400;

    public double alive(double time) {
        return population.at(time);
    }

    /** The time over which the living were written. */
    public double span(double time) {
        double sinceLaunch = population.perSecond() == 0 ? 0 : time;
        return Math.min(population.lifetime(), sinceLaunch + (population.atLaunch() > 0 ? history : 0));
    }

    /** The most of the living that were written within one stretch of time, which may be infinite. */
    public Estimate inFullest(double seconds, double time) {
        double alive = alive(time);
        double window = Math.min(seconds, span(time));
        if (window >= span(time)) {
            return Estimate.exactly(alive, Basis.PROJECTED);
        }
        double busiestEnd = population.growth() < 0 ? Math.max(window, time - population.lifetime() + window) : time;
        double usual = Math.max(population.addedIn(window, busiestEnd), ofThoseAtLaunch(window, time));
        double peak = Math.max(population.rateAt(busiestEnd), population.rateAt(Math.max(0, busiestEnd - window)))
                * peakFactor;
        return new Estimate(
                        Math.max(usual, peak * Math.min(window, USUAL_PEAK)),
                        usual,
                        Math.max(usual, peak * Math.min(window, LONGEST_PEAK)),
                        Basis.PROJECTED)
                .atMost(alive);
    }

    private double ofThoseAtLaunch(double window, double time) {
        double share = Math.min(1, window / history);
        return population.perSecond() == 0
                ? alive(time) * share
                : population.atLaunch() * Math.min(share, Math.max(0, 1 - time / population.lifetime()));
    }

    /** Each of them written so many times, or only a share of them. */
    public Arrivals times(double factor) {
        return with(population.times(factor));
    }

    public Arrivals livingAtMost(double seconds) {
        return with(population.living(Math.min(seconds, population.lifetime())));
    }

    private Arrivals with(Population other) {
        return new Arrivals(other, peakFactor, history);
    }
}
