package keywright.analysis.forecast;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.GroupSizes;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.SizeCounts;

/** A table at one time: the sum of what its writes add. Their largest partitions are taken to be the same one. */
final class TableCensus {
    /** A relative difference this small is an error of floating-point arithmetic. */
    private static final double ROUNDING = 1e-12;

    private static final Comparator<Contribution.Census> LARGEST_FIRST =
            comparingDouble(part -> -part.largestBytes().value());

    private final Contribution.Census main;
    private final List<GrownCollection> grown;
    private double instances;
    private double writtenRows;
    private double rows;
    private double partitions;
    private double writtenBytes;
    private Estimate largestRows;
    private Estimate largestAsWritten;

    /** What statements add to collections: to the whole table, and to its largest partition. */
    private double addedBytes;

    private double addedBytesInLargest;
    private double addedCellsInLargest;

    /** @param parts the one with the largest partition first */
    private TableCensus(List<Contribution.Census> parts, List<GrownCollection> grown) {
        this.grown = grown;
        main = parts.get(0);
        largestRows = main.largestRows();
        largestAsWritten = main.largestBytes();
        partitions = main.groups().groups();
        boolean merging = true;
        for (Contribution.Census part : parts) {
            instances += part.groups().instances();
            merging &= part.groups().rows() < part.groups().instances() / 2;
        }
        // Where writes land on each other's rows, the table has only as many as its largest part.
        count(main);
        for (int other = 1; other < parts.size() && !merging; other++) {
            count(parts.get(other));
            addToPartitions(parts.get(other));
        }
        for (GrownCollection collection : grown) {
            if (!collection.mayEnd()) {
                add(collection);
            }
        }
    }

    static TableCensus of(Forecaster forecaster, double time) {
        List<Contribution> contributions = forecaster.contributions();
        List<Contribution.Census> parts = new ArrayList<>();
        for (Contribution contribution : contributions) {
            parts.add(contribution.at(time, forecaster.horizon()));
        }
        parts.sort(LARGEST_FIRST);
        KeyShape shape = contributions.get(0).entity().shape();
        return new TableCensus(parts, GrownCollection.of(forecaster, parts.get(0), shape, time));
    }

    private void count(Contribution.Census part) {
        writtenRows += part.groups().rows();
        rows += part.groups().rows() * part.liveShare();
        writtenBytes += part.totalBytes();
    }

    /** Parts with partitions of one row each cannot share them. */
    private void addToPartitions(Contribution.Census part) {
        if (main.groups().groups() < main.groups().rows()) {
            partitions = Math.max(partitions, part.groups().groups());
            largestRows = largestRows.plus(part.largestRows());
            largestAsWritten = largestAsWritten.plus(part.largestBytes());
        } else {
            partitions += part.groups().groups();
        }
    }

    private void add(GrownCollection collection) {
        double inLargest = collection.inPartition(largestRows.value(), rows);
        addedBytes += collection.elements() * collection.bytesEach();
        addedBytesInLargest += inLargest * collection.bytesEach();
        addedCellsInLargest += inLargest;
    }

    /** The part with the largest partition. */
    Contribution.Census main() {
        return main;
    }

    /** The collections that statements add to. */
    List<GrownCollection> grown() {
        return grown;
    }

    /** Deleted ones too. */
    double writtenRows() {
        return writtenRows;
    }

    double rows() {
        return rows;
    }

    double totalBytes() {
        return writtenBytes + addedBytes;
    }

    /** Those of a row in the largest partition. */
    double cellsPerRow() {
        return main.size().cells() + addedCellsInLargest / Math.max(1, largestRows.value());
    }

    double partitions() {
        return partitions;
    }

    Estimate largestRows() {
        return largestRows;
    }

    Estimate largestBytes() {
        return largestAsWritten.plus(Estimate.exactly(addedBytesInLargest, Basis.PROJECTED));
    }

    double collidingShare() {
        double lost = instances - writtenRows;
        return lost > ROUNDING * instances ? lost / instances : 0;
    }

    /** The bytes of a partition in which the main part has so many rows. */
    private double bytesOf(double held) {
        return main.size().perPartition()
                + held * (addedBytes / Math.max(1, rows))
                + held
                        * main.rowBytes()
                        * largestAsWritten.value()
                        / Math.max(1, main.largestBytes().value());
    }

    SizeCounts sizes() {
        long largest = largestBytes().rounded();
        SizeCounts counts = new SizeCounts();
        for (GroupSizes.Band band : main.groups().bands()) {
            counts.add(Math.min(largest, Math.round(bytesOf(band.rows()))), band.groups());
        }
        counts.growLargest(largest);
        return counts;
    }
}
