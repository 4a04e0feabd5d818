package keywright.analysis.forecast;

import java.util.List;
import java.util.Optional;
import keywright.analysis.partition.GroupSizes;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.sstable.DescribedSizes;
import keywright.language.schema.Column;

/**
 * A collection that the application's statements add to at a known rate, and that none takes from. Each element is taken
 * to be new.
 *
 * @param elements in the whole table
 * @param inBusiestRow those of the row that gains the most
 * @param bytesEach what one element takes
 * @param seconds how long they took to gather
 * @param mayEnd whether its rows may be deleted or expire sooner; the table's forecast then leaves it out
 */
public record GrownCollection(
        Column column, double elements, double inBusiestRow, double bytesEach, double seconds, boolean mayEnd) {
    /** The bytes of a text or a blob in a collection, where no fact gives them. */
    private static final double USUAL_SIZE = 16;

    /** Those of a table so many seconds after launch, but for any whose growth a fact states: its rows have that already. */
    static List<GrownCollection> of(Forecaster forecaster, Contribution.Census rows, KeyShape shape, double time) {
        List<WriteStatement> statements = forecaster.input().statements();
        if (statements.stream().allMatch(write -> write.collections().grown().isEmpty())) {
            return List.of();
        }
        return forecaster.input().table().valueColumns().stream()
                .filter(column -> statements.stream()
                        .noneMatch(write -> write.collections().trimmed().contains(column.id())))
                .flatMap(column -> of(column, forecaster, busiestRowShare(rows.groups(), shape), time).stream())
                .toList();
    }

    private static Optional<GrownCollection> of(Column column, Forecaster forecaster, double share, double time) {
        List<WriteStatement> statements = forecaster.input().statements();
        List<WriteStatement> adding = statements.stream()
                .filter(write -> write.collections().grown().contains(column.id())
                        && write.perSecond().isPresent())
                .toList();
        if (adding.isEmpty()) {
            return Optional.empty();
        }
        DescribedSizes.ValueFacts values =
                forecaster.valuesOf(column).orElse(new DescribedSizes.ValueFacts(() -> USUAL_SIZE, () -> 0, 0, 0, 0));
        double elements = 0;
        double inBusiest = 0;
        double longest = 0;
        for (WriteStatement write : adding) {
            double ttl = write.ttl().orElse(forecaster.input().table().options().defaultTimeToLive());
            double seconds = Math.min(time, ttl > 0 ? ttl : forecaster.history());
            double added = write.perSecond().orElseThrow() * seconds;
            elements += added;
            inBusiest += added * (write.collections().oneRow() ? 1 : share);
            longest = Math.max(longest, seconds);
        }
        boolean mayEnd =
                adding.stream().anyMatch(write -> Double.isNaN(write.ttl().orElse(0)))
                        || statements.stream()
                                .anyMatch(write -> write.deletion()
                                        .filter(reach -> reach != Write.Reach.CELLS)
                                        .isPresent());
        return Optional.of(new GrownCollection(
                        column,
                        elements,
                        inBusiest,
                        DescribedSizes.ofAppended(column.type(), values, longest),
                        longest,
                        mayEnd))
                .filter(grown -> values.appended() == 0);
    }

    /** Where rows come and go, each takes its even part. */
    private static double busiestRowShare(GroupSizes groups, KeyShape shape) {
        double even = 1 / Math.max(1, groups.rows());
        return shape.parts().allMatch(part -> part.role() == KeyShape.Role.LASTING)
                ? Math.max(
                        even,
                        groups.busiestShare() / Math.max(1, groups.largest().value()))
                : even;
    }

    public double bytesInBusiestRow() {
        return inBusiestRow * bytesEach;
    }

    /** In a partition of so many rows, among them the busiest, of a table of so many. */
    double inPartition(double rows, double ofTable) {
        return Math.min(elements, inBusiestRow + Math.max(0, rows - 1) * elements / Math.max(1, ofTable));
    }
}
