package keywright.analysis.forecast;

import java.util.List;
import keywright.analysis.partition.BinomialBounds;
import keywright.analysis.partition.GroupSizes;

/** The largest of many counts that chance has drawn around their means. */
final class PoissonMaximum {
    /** Means this many deviations below the highest cannot win. */
    private static final double OUT_OF_REACH = 8;

    private static final int HALVINGS = 20;

    private PoissonMaximum() {}

    /**
     * The count that the largest group reaches with a given chance.
     *
     * @param means the groups, each band with the mean of its count, highest first
     */
    static double reachedWith(double chance, List<GroupSizes.Band> means) {
        double highest = means.get(0).rows();
        double weakest = highest - OUT_OF_REACH * Math.sqrt(highest);
        double reached = highest;
        double beyond = highest + 2 * OUT_OF_REACH * Math.sqrt(highest) + OUT_OF_REACH * OUT_OF_REACH;
        for (int step = 0; step < HALVINGS; step++) {
            double middle = (reached + beyond) / 2;
            double expected = 0;
            for (int rank = 0; rank < means.size() && means.get(rank).rows() >= weakest && expected < chance; rank++) {
                GroupSizes.Band band = means.get(rank);
                expected += band.groups() * BinomialBounds.poissonTail(band.rows(), middle);
            }
            reached = expected >= chance ? middle : reached;
            beyond = expected >= chance ? beyond : middle;
        }
        return reached;
    }
}
