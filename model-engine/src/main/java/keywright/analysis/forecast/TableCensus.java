package keywright.analysis.forecast;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.SizeCounts;

/**
 * A table at one time: the sum of what its writes add. Their largest partitions are taken to be the same one.
 *
 * @param parts the one with the largest partition first
 * @param grown the collections that statements add to
 * @param merging whether writes land on each other's rows, so that the table has only as many as its largest part
 */
record TableCensus(List<Contribution.Census> parts, boolean merging, List<GrownCollection> grown) {
    /** A relative difference this small is an error of floating-point arithmetic. */
    private static final double ROUNDING = 1e-12;

    static TableCensus of(Forecaster forecaster, List<Contribution> contributions, double time) {
        double horizon = forecaster.horizon();
        List<Contribution.Census> parts = contributions.stream()
                .map(contribution -> contribution.at(time, horizon))
                .sorted(comparingDouble(part -> -part.largestBytes().value()))
                .toList();
        return new TableCensus(
                parts,
                parts.stream()
                        .allMatch(part -> part.groups().rows() < part.groups().instances() / 2),
                GrownCollection.of(
                        forecaster, parts.get(0), contributions.get(0).entity().shape(), time));
    }

    Contribution.Census main() {
        return parts.get(0);
    }

    private Stream<Contribution.Census> counted() {
        return parts.stream().limit(merging ? 1 : parts.size());
    }

    double rows() {
        return counted()
                .mapToDouble(part -> part.groups().rows() * part.liveShare())
                .sum();
    }

    double totalBytes() {
        return counted().mapToDouble(Contribution.Census::totalBytes).sum()
                + lasting()
                        .mapToDouble(added -> added.elements() * added.bytesEach())
                        .sum();
    }

    private Stream<GrownCollection> lasting() {
        return grown.stream().filter(added -> !added.mayEnd());
    }

    private double addedToLargest(ToDoubleFunction<GrownCollection> each) {
        return lasting()
                .mapToDouble(added -> added.inPartition(largestRows().value(), rows()) * each.applyAsDouble(added))
                .sum();
    }

    /** Those of a row in the largest partition. */
    double cellsPerRow() {
        return main().size().cells()
                + addedToLargest(added -> 1) / Math.max(1, largestRows().value());
    }

    /** Parts with partitions of one row each cannot share them. */
    private boolean sharePartitions() {
        return main().groups().groups() < main().groups().rows();
    }

    private Stream<Contribution.Census> inLargest() {
        return counted().limit(sharePartitions() ? parts.size() : 1);
    }

    double partitions() {
        DoubleStream each = counted().mapToDouble(part -> part.groups().groups());
        return sharePartitions() ? each.max().orElseThrow() : each.sum();
    }

    Estimate largestRows() {
        return inLargest()
                .map(part -> part.groups().largest().times(part.liveShare()))
                .reduce(Estimate::plus)
                .orElseThrow();
    }

    Estimate largestBytes() {
        double added = addedToLargest(GrownCollection::bytesEach);
        return largestAsWritten().map(bytes -> bytes + added);
    }

    private Estimate largestAsWritten() {
        return inLargest()
                .map(Contribution.Census::largestBytes)
                .reduce(Estimate::plus)
                .orElseThrow();
    }

    double collidingShare() {
        double written =
                parts.stream().mapToDouble(part -> part.groups().instances()).sum();
        double lost =
                written - counted().mapToDouble(part -> part.groups().rows()).sum();
        return lost > ROUNDING * written ? lost / written : 0;
    }

    /** The bytes of a partition in which the main part has so many rows. */
    double bytesOf(double rows) {
        double added = lasting()
                        .mapToDouble(each -> each.elements() * each.bytesEach())
                        .sum()
                / Math.max(1, rows());
        return main().size().perPartition()
                + rows * added
                + rows
                        * main().rowBytes()
                        * largestAsWritten().value()
                        / Math.max(1, main().largestBytes().value());
    }

    SizeCounts sizes() {
        long largest = largestBytes().rounded();
        SizeCounts counts = new SizeCounts();
        main().groups()
                .bands()
                .forEach(band -> counts.add(Math.min(largest, Math.round(bytesOf(band.rows()))), band.groups()));
        counts.growLargest(largest);
        return counts;
    }
}
