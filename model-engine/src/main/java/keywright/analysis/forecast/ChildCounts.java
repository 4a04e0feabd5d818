package keywright.analysis.forecast;

import java.util.List;
import keywright.analysis.partition.GroupSizes;

/**
 * How many children the instances of a parent have, at the horizon.
 *
 * @param bands parents that have about as many as each other, the busiest first
 */
public record ChildCounts(double parents, List<GroupSizes.Band> bands) {

    public double median() {
        return atRank(parents / 2);
    }

    /** The children of one parent. The busiest has rank 1. */
    public double atRank(double rank) {
        double passed = 0;
        for (GroupSizes.Band band : bands) {
            passed += band.groups();
            if (passed >= rank) {
                return band.rows();
            }
        }
        return bands.get(bands.size() - 1).rows();
    }
}
