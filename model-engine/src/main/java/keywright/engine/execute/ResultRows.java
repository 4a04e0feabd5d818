package keywright.engine.execute;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import keywright.engine.plan.Grouping;
import keywright.engine.plan.ReadPlan;
import keywright.language.expression.Bindings;
import keywright.language.expression.GroupKey;
import keywright.language.expression.Selection;
import keywright.language.schema.Column;
import keywright.language.schema.PrimaryKey;
import keywright.storage.Bytes;
import keywright.storage.store.Key;
import org.jspecify.annotations.Nullable;

/** Turns the rows of a scan into result rows: one for each row, for each group, or for the whole scan. */
final class ResultRows {
    /**
     * A row of the result.
     *
     * @param first the first row that went into it, by which it is sorted; null for an aggregate of no rows
     */
    record Line(@Nullable FoundRow first, List<@Nullable Bytes> values) {}

    private final ReadCommand lookup;
    private final ReadPlan plan;
    private final Bindings bindings;
    private final PartitionScan scan;
    private final int perPartition;
    private int inPartition;
    private @Nullable FoundRow startOfNextGroup;
    private @Nullable FoundRow lastTaken;
    private boolean groupMayGoOn;
    private boolean totalled;

    /** Takes the most lines that one partition may give. */
    ResultRows(ReadCommand lookup, PartitionScan scan, int perPartition) {
        this.lookup = lookup;
        this.plan = lookup.plan();
        this.bindings = lookup.bindings();
        this.scan = scan;
        this.perPartition = perPartition;
    }

    /** Null at the end. */
    @Nullable
    Line next() {
        Grouping grouping = plan.grouping();
        if (grouping == null && plan.selection().isAggregate()) {
            return totalled ? null : total();
        }
        FoundRow first = nextStart();
        if (first == null) {
            return null;
        }
        return grouping == null || plan.distinct() ? single(first) : group(first, grouping);
    }

    /**
     * Stops because a limit was reached. If the last group ended with its partition, Cassandra reads on to the next
     * partition to learn that.
     */
    void stop() {
        if (groupMayGoOn) {
            scan.glimpseNextPartition();
        }
    }

    /** Where another request would go on after the last line. */
    PagingState pagingState(long returned) {
        return PagingState.after(requireNonNull(lastTaken), plan, returned, inPartition);
    }

    /** Reads the remaining rows, but makes no lines of them. */
    void skipRest() {
        FoundRow row;
        do {
            row = nextStart();
        } while (row != null);
    }

    /** The row with which the next line begins. */
    private @Nullable FoundRow nextStart() {
        FoundRow row = null;
        if (inPartition < perPartition) {
            row = startOfNextGroup == null ? scan.nextRow() : startOfNextGroup;
        }
        startOfNextGroup = null;
        while (row == null && scan.nextPartition()) {
            row = scan.nextRow();
            inPartition = row == null ? 0 : linesGivenOf(row.partition());
            row = inPartition < perPartition ? row : null;
        }
        inPartition++;
        lastTaken = row;
        return row;
    }

    /** The lines that earlier requests have given of a partition. */
    private int linesGivenOf(Key partition) {
        return lookup.resumesIn(partition) ? requireNonNull(lookup.resumed()).returnedOfPartition() : 0;
    }

    private Line single(FoundRow row) {
        if (!plan.selection().isAggregate()) {
            return new Line(row, plan.selection().row(row, bindings));
        }
        Selection.Group group = plan.selection().group(bindings);
        group.add(row);
        return new Line(row, group.result());
    }

    private Line total() {
        totalled = true;
        Selection.Group group = plan.selection().group(bindings);
        for (FoundRow row = nextStart(); row != null; row = nextStart()) {
            group.add(row);
        }
        return new Line(null, group.result());
    }

    private Line group(FoundRow first, Grouping grouping) {
        Selection.Group group = plan.selection().group(bindings);
        FoundRow row = first;
        while (row != null && belongTogether(first, row, grouping)) {
            if (row.isLive()) {
                group.add(row);
            }
            lastTaken = row;
            row = scan.nextRowDeadOrAlive();
        }
        startOfNextGroup = row != null && row.isLive() ? row : null;
        groupMayGoOn = row == null && first.row() != null;
        return new Line(first, group.result());
    }

    private boolean belongTogether(FoundRow first, FoundRow other, Grouping grouping) {
        if (first.row() == null) {
            return true;
        }
        GroupKey function = grouping.function();
        int plain = grouping.clusteringColumns() - (function == null ? 0 : 1);
        for (PrimaryKey.Clustering part : plan.table().key().clustering().subList(0, plain)) {
            Column column = plan.table().column(part.column());
            if (column.type().compare(requireNonNull(first.value(column)), requireNonNull(other.value(column))) != 0) {
                return false;
            }
        }
        return function == null
                || Objects.equals(function.evaluate(first, bindings), function.evaluate(other, bindings));
    }
}
