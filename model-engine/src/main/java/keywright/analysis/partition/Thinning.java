package keywright.analysis.partition;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Carries counts on the rows in memory over to all rows of a file that does not fit there.
 *
 * @param share of the rows, those that are in memory
 */
public record Thinning(double share) {
    public static final Thinning NONE = new Thinning(1);

    /**
     * Gives the expected size of a whole group from its count in memory. Dividing by the share would make every group
     * that happened to be seen once a large one, so the luck is first taken out of the count.
     *
     * @param counts of all groups in memory, in which 0 stands for none
     */
    public DoubleUnaryOperator sizes(int[] counts) {
        if (share == 1) {
            return DoubleUnaryOperator.identity();
        }
        FrequencyOfFrequencies seen = new FrequencyOfFrequencies(counts);
        double most = seen.highest() == 0 ? 0 : PoissonMixture.deservedCount(seen);
        return count -> {
            double expected = seen.bands().stream()
                    .filter(band -> band.count() == count)
                    .mapToDouble(seen::expected)
                    .findFirst()
                    .orElse(count);
            return count + (1 / share - 1) * Math.min(expected, most);
        };
    }

    /** The whole groups that those with some counts stand for, the unseen ones included. */
    public List<GroupSizes.Band> bands(int[] counts) {
        DoubleUnaryOperator sizes = sizes(counts);
        Int2IntOpenHashMap groupsOfCount = new Int2IntOpenHashMap();
        Arrays.stream(counts).filter(count -> count > 0).forEach(count -> groupsOfCount.addTo(count, 1));
        return groupsOfCount.int2IntEntrySet().stream()
                .map(alike -> {
                    double size = sizes.applyAsDouble(alike.getIntKey());
                    return new GroupSizes.Band(alike.getIntValue() * (alike.getIntKey() / share / size), size);
                })
                .toList();
    }
}
