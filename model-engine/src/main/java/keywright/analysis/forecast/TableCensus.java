package keywright.analysis.forecast;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.SizeCounts;

/**
 * A table at one time: the sum of what its writes add. Their largest partitions are taken to be the same one.
 *
 * @param parts the one with the largest partition first
 * @param merging whether writes land on each other's rows, so that the table has only as many as its largest part
 */
record TableCensus(List<Contribution.Census> parts, boolean merging) {
    static TableCensus of(List<Contribution> contributions, double time, double horizon) {
        List<Contribution.Census> parts = contributions.stream()
                .map(contribution -> contribution.at(time, horizon))
                .sorted(comparingDouble(part -> -part.largestBytes().value()))
                .toList();
        return new TableCensus(
                parts,
                parts.stream()
                        .allMatch(part -> part.groups().rows() < part.groups().instances() / 2));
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
        return counted().mapToDouble(Contribution.Census::totalBytes).sum();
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
        return inLargest()
                .map(Contribution.Census::largestBytes)
                .reduce(Estimate::plus)
                .orElseThrow();
    }

    double collidingShare() {
        double written =
                parts.stream().mapToDouble(part -> part.groups().instances()).sum();
        return written == 0
                ? 0
                : Math.max(
                        0,
                        1 - counted().mapToDouble(part -> part.groups().rows()).sum() / written);
    }

    /** The bytes of a partition in which the main part has so many rows. */
    double bytesOf(double rows) {
        return main().size().perPartition()
                + rows
                        * main().rowBytes()
                        * largestBytes().value()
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
