package keywright.analysis.partition;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * An entity's answer to its one question: grouped by some columns, over some time, how many groups there are and how
 * large. Deleted rows still count here.
 *
 * @param instances those that are written; several may land on one row
 * @param largest the rows of the largest group
 * @param busiestShare of the writes, those that go to the largest group while it is being written
 * @param bands all groups that have a row, in classes of about one size
 */
public record GroupSizes(
        double instances, double rows, double groups, Estimate largest, double busiestShare, List<Band> bands) {
    /** So many groups, with so many rows each. */
    public record Band(double groups, double rows) {}

    public GroupSizes {
        bands = List.copyOf(bands);
    }

    /** With so many times the rows in every group. */
    public GroupSizes times(double factor) {
        List<Band> fuller = bands.stream()
                .map(band -> new Band(band.groups(), band.rows() * factor))
                .toList();
        return new GroupSizes(instances * factor, rows * factor, groups, largest.times(factor), busiestShare, fuller);
    }

    /** The rows of the median group. */
    public double typical() {
        return sizeByGroups(0.5);
    }

    /** The size that a share of the groups do not pass. */
    public double sizeByGroups(double share) {
        return quantile(share, Band::groups);
    }

    /** The size below which a share of all rows lie: what a reader meets who favours the busy groups. */
    public double sizeByRows(double share) {
        return quantile(share, band -> band.groups() * band.rows());
    }

    private double quantile(double share, ToDoubleFunction<Band> weight) {
        double left = share * bands.stream().mapToDouble(weight).sum();
        for (Band band : bands.stream().sorted(comparingDouble(Band::rows)).toList()) {
            left -= weight.applyAsDouble(band);
            if (left <= 0) {
                return band.rows();
            }
        }
        return largest.value();
    }
}
