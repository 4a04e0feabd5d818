package keywright.analysis.partition;

import static keywright.analysis.partition.Scaling.reach;

/**
 * Carries a sample's largest partition over to production, in four steps, each of which adds doubt. The constants were
 * fitted to real logs, as the manual's page on accuracy describes.
 *
 * @param busier how many times as many writes each partition takes in a second
 * @param fresh of that factor, the part that brings clustering values of its own
 * @param more how many times as many partitions are written at one time
 * @param longer how many times as long a partition is written
 * @param periods how many times as many buckets follow each other
 * @param steady what the leader would have at a usual peak of its stream, without a burst, as a multiple of what it has
 * @param clustersByTime whether later writes never land on earlier rows
 */
record LargestGroup(
        Leaders leaders,
        Scaling scaling,
        double busier,
        double fresh,
        double more,
        double longer,
        double periods,
        double samplePeriods,
        double steady,
        boolean clustersByTime) {
    /** The tail of the buckets' sizes: with leaders that stay, and what is added with leaders that do not. */
    private static final double PERIOD_EXPONENT = 0.12;

    private static final double PASSING_PERIOD_EXPONENT = 0.25;

    private static final double USUAL_PERIODS = 10;
    private static final double FLAT_TAIL = 0.05;
    private static final double MOST_MISSED = 10;

    /** Logs show that a burst grows with the rate up to this factor. */
    private static final double MOST_BURSTING = 20;

    /** Beyond this factor, collisions within one instant follow from the clock's tick, and not from the sample's. */
    static final double MOST_CROWDING = 100;

    /** How many times the sample's largest partition's rows it has. */
    Estimate rows() {
        double persistence = leaders.turnover().persistence();
        double factor = grown(leaders.newRows(), persistence, denser());
        double bursting = grown(leaders.newRows(), persistence, withBursts(busier));
        return new Estimate(
                factor,
                factor * Math.exp(-marginBelow()),
                Math.max(factor, bursting) * Math.exp(marginAbove()),
                Basis.PROJECTED);
    }

    /** The same, if the leaders last although the sample does not show it. */
    double rowsIfLasting() {
        return grown(leaders.newRows(), 1, denser()) * Math.max(1, busier / denser());
    }

    /** How many times its writes it has. */
    double writes() {
        return grown(Accumulation.ALL_NEW, leaders.turnover().persistence(), denser());
    }

    /** Leaders that last grow with time; those that pass are beaten only by the tail. Each has its weight. */
    private double grown(Accumulation newRows, double persistence, double denser) {
        double crowding = clustersByTime ? Math.min(denser / fresh, MOST_CROWDING) : denser / fresh;
        double rows = denser * newRows.denser(crowding) / crowding;
        double ahead = Math.min(1, persistence * Math.max(1, busier / denser));
        // In a shorter span, only groups that come and go keep their size.
        double lasting = longer < 1 ? Math.max(ahead, 1 - leaders.turnover().renewal()) : ahead;
        double ofLasting = leaders.tail().among(more) * (clustersByTime ? longer : newRows.longer(longer));
        double ofPassing = leaders.tail().among(more * longer);
        return rows
                * (lasting * ofLasting + (1 - lasting) * ofPassing)
                * periodTail().among(periods);
    }

    /**
     * A random sample's bursts are production's own, thinned. Any other's are mostly those of single users, and the many
     * further users of a far higher rate do not burst at the same moment: they add steady traffic.
     */
    private double denser() {
        return scaling.random() || busier <= MOST_BURSTING
                ? withBursts(busier)
                : Math.min(withBursts(busier), withBursts(MOST_BURSTING) + steady * (busier - MOST_BURSTING));
    }

    /** Only what the leader deserved is multiplied. Its luck stays the same number of standard deviations. */
    private double withBursts(double times) {
        double deserved = Math.sqrt(leaders.deserved());
        return times <= 1 ? times : Math.pow(deserved * Math.sqrt(times) + 1 - deserved, 2);
    }

    /** It is the same for every width of bucket, unless a steady stream fills its buckets evenly. */
    private Tail periodTail() {
        double usual = PERIOD_EXPONENT + PASSING_PERIOD_EXPONENT * passing();
        double unsteady = leaders.burstiness() + passing() + leaders.turnover().drift();
        return new Tail(Math.min(usual, unsteady), USUAL_PERIODS);
    }

    private double passing() {
        return 1 - leaders.turnover().persistence();
    }

    /** Leaders may be overtaken, bursts may come, and a thin sample may have missed the largest. */
    private double marginAbove() {
        double drift = leaders.turnover().drift();
        return combined(
                reach(longer) * (0.2 + 0.65 * passing() + 0.4 * drift + 4 * doubtOfLaterRows()),
                reach(periods)
                        * (0.2 + 0.4 / Math.sqrt(samplePeriods) + 0.9 * bursts() + 0.37 * passing() + 0.4 * drift),
                1.9 * noise() + 3.5 * doubtOfDenserRows(),
                doubtOfTail() * (leaders.burstiness() > 0 ? 0.5 : 0.75)
                        + 1.3 * missedTraffic()
                        + 0.45 * scaling.sharing());
    }

    /** Leaders may leave, and a burst in the sample need not grow with the rate. */
    private double marginBelow() {
        double unsteady =
                leaders.burstiness() > 0 ? bursts() : leaders.turnover().drift();
        return combined(
                reach(longer) * (0.55 + 0.7 * doubtOfLaterRows()),
                reach(periods) * (0.1 + 0.75 * bursts() + 0.25 * passing()),
                1.5 * noise()
                        + sheerLuck()
                        + 3.5 * doubtOfDenserRows()
                        + (scaling.thinned() ? 0 : 1.5 * reach(busier) * unsteady),
                doubtOfTail() * (leaders.burstiness() > 0 ? 0.65 : 0.85)
                        + 0.7 * missedTraffic()
                        + 0.45 * scaling.sharing());
    }

    /** The further a count is multiplied, the more it matters that its lead may have been luck alone. */
    private double sheerLuck() {
        return Math.max(0, 1 - MOST_CROWDING / busier)
                * Math.max(0, Math.log(leaders.deserved() / leaders.leastDeserved()));
    }

    /** Groups that are all of one size, as on a timetable, leave no doubt about further ones. */
    private double doubtOfTail() {
        return reach(more) * Math.min(1, leaders.tail().exponent() / FLAT_TAIL);
    }

    /** If production has more values and busier ones too, the sample may lack a few that are very busy. */
    private double missedTraffic() {
        return Math.min(1, doubtOfTail()) * reach(Math.max(1, Math.min(busier, MOST_MISSED)));
    }

    private double bursts() {
        return Math.min(1, leaders.burstiness());
    }

    /** The relative standard error of a count that was thinned. */
    private double noise() {
        return Math.sqrt((1 - Math.min(busier, 1 / busier)) / leaders.writes());
    }

    private double doubtOfDenserRows() {
        return reach(Math.min(busier / fresh, MOST_CROWDING))
                * leaders.newRows().doubt();
    }

    private double doubtOfLaterRows() {
        return clustersByTime ? 0 : leaders.newRows().doubt();
    }

    /** The errors of the steps are independent. */
    private static double combined(double ofTime, double ofPeriods, double ofDensity, double ofNumber) {
        return Math.hypot(Math.hypot(ofTime, ofPeriods), Math.hypot(ofDensity, ofNumber));
    }
}
