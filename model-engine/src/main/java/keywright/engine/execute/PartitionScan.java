package keywright.engine.execute;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import keywright.concurrent.Cancellation;
import keywright.engine.plan.ReadOrder;
import keywright.engine.plan.ReadPlan;
import keywright.language.cql.tree.Operator;
import keywright.storage.store.Key;
import keywright.storage.store.Partition;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;
import keywright.storage.store.Unfiltered;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rows that a read selects, partition by partition, and reads no further than it is asked to.
 *
 * <p>The source may have more rows than an index would find. They are all tested, and only the index's are counted.
 */
final class PartitionScan {
    private final ReadCommand lookup;
    private final ReadPlan plan;
    private final PartitionSource source;
    private final ReadCounters counters;
    private final int pageSize;
    private final Iterator<Key> named;
    private final Iterator<Partition> scanned;
    private final boolean reversed;
    private final boolean takesWholePartitions;
    private final boolean indexFindsRows;
    private final Tests indexed;
    private final Tests untraced;
    private final Tests filters;
    private final ReplicaLimit replica;
    private @Nullable Cursor cursor;
    private int rowsInRequest;

    /** Tests of a partition as a whole, and tests of each of its rows. */
    private record Tests(List<RowFilter> ofPartition, List<RowFilter> ofRow) {
        static Tests of(ReadPlan plan, List<RowFilter> tests) {
            Tests split = new Tests(new ArrayList<>(), new ArrayList<>());
            for (RowFilter test : tests) {
                (plan.isPartitionWide(test.restriction().column()) ? split.ofPartition : split.ofRow).add(test);
            }
            return split;
        }
    }

    /** The page size, or 0, only says where one request ends and the next begins. */
    PartitionScan(ReadCommand lookup, PartitionSource source, ReadCounters counters, int pageSize) {
        this.lookup = lookup;
        this.plan = lookup.plan();
        this.source = source;
        this.counters = counters;
        this.pageSize = pageSize;
        boolean reads = !lookup.isVoid() && !lookup.range().isEmpty();
        named = reads ? lookup.keys().iterator() : Collections.emptyIterator();
        scanned =
                reads && !plan.partitions().isNamed() ? source.partitions(lookup.range()) : Collections.emptyIterator();
        reversed = !plan.distinct() && plan.order() instanceof ReadOrder.Clustering order && order.reversed();
        takesWholePartitions = plan.takesWholePartitions();
        indexFindsRows = plan.filtering().usesIndex() && !plan.filtering().findsPartitions();
        indexed = Tests.of(plan, lookup.indexed());
        untraced = Tests.of(
                plan, lookup.filters().stream().filter(this::isAppliedByIndex).toList());
        filters = Tests.of(plan, lookup.filters());
        replica = new ReplicaLimit(lookup, pageSize);
    }

    /**
     * Whether a replica counts static rows towards the LIMIT without returning them, as it does in a scan with an empty
     * IN.
     */
    private boolean limitsStaticRows() {
        return !plan.partitions().isNamed()
                && lookup.slices().isEmpty()
                && plan.rows().namesRows(plan.table())
                && plan.tests().allMatch(test -> plan.isPartitionWide(test.column()))
                && !plan.aggregates();
    }

    /** A storage-attached index applies the other filters too, all but IN, before the trace counts anything. */
    private boolean isAppliedByIndex(RowFilter filter) {
        return plan.filtering().usesAttachedIndexes() && filter.restriction().operator() != Operator.IN;
    }

    /** Leaves the current partition for the next one that may have rows; false when there is none. */
    boolean nextPartition() {
        cursor = null;
        while (cursor == null && !replica.isReached() && (named.hasNext() || scanned.hasNext())) {
            Cancellation.check();
            Partition partition = named.hasNext() ? request(named.next()) : scanned.next();
            cursor = partition == null ? null : open(lookup.fetch().of(partition));
        }
        return cursor != null;
    }

    /** The next row of the current partition, or null at its end. */
    @Nullable
    FoundRow nextRow() {
        return next(false);
    }

    /** As {@link #nextRow}, but where nothing is filtered a deleted row is given too, since it can end a group. */
    @Nullable
    FoundRow nextRowDeadOrAlive() {
        return next(lookup.filters().isEmpty());
    }

    private @Nullable FoundRow next(boolean deadToo) {
        if (pageSize > 0 && rowsInRequest == pageSize) {
            rowsInRequest = 0;
            counters.beginRequest();
            if (plan.endsAfterFirstPage()) {
                cursor = null;
            }
        }
        FoundRow row = cursor == null || replica.isReached() ? null : cursor.next(deadToo);
        if (row != null) {
            rowsInRequest++;
            replica.countGiven();
        }
        return row;
    }

    /** Reads as far as Cassandra must to know that another partition follows. Nothing can be read after this. */
    void glimpseNextPartition() {
        boolean found = plan.partitions().isNamed();
        while (!found && nextPartition()) {
            found = filters.ofRow().isEmpty() || nextRow() != null;
        }
    }

    private @Nullable Partition request(Key key) {
        counters.beginRequest();
        counters.countPartition();
        return source.partition(key).orElse(null);
    }

    private @Nullable Cursor open(Partition partition) {
        Row staticRow = partition.readStatic(lookup.grace());
        FoundRow head = new FoundRow(
                plan.table(), partition.key(), staticRow, null, lookup.grace().now());
        if (!passes(indexed.ofPartition(), head) || !passes(untraced.ofPartition(), head)) {
            return null;
        }
        List<Slice> slices = lookup.slicesIn(partition.key(), reversed);
        Cursor opened = new Cursor(head, new SliceIterator(partition, slices, reversed, lookup.grace()));
        boolean empty = readsFirstEntry(partition, staticRow) && !opened.readAhead();
        if (!plan.partitions().isNamed() && !(empty && plan.filtering().usesIndex())) {
            counters.countPartition();
        }
        if (empty) {
            return null;
        }
        counters.trace(staticRow);
        if (!passes(filters.ofPartition(), head)) {
            return null;
        }
        if (limitsStaticRows() && head.isLive()) {
            replica.countDropped();
        }
        if (isDroppedByCoordinator(head)) {
            opened.readAsReplica();
            return null;
        }
        return opened;
    }

    /**
     * Whether the coordinator drops this partition: in a scan it filters the replica's result again, and sees only live
     * values.
     */
    private boolean isDroppedByCoordinator(FoundRow head) {
        return !plan.partitions().isNamed()
                && !filters.ofPartition().stream().allMatch(test -> test.passesByLiveValues(head));
    }

    /** To learn whether a partition is empty, Cassandra reads its first entry, even if a filter then drops it. */
    private boolean readsFirstEntry(Partition partition, Row staticRow) {
        if (!indexed.ofRow().isEmpty() || !untraced.ofRow().isEmpty()) {
            return true;
        }
        return staticRow.isEmpty() && partition.deletion().purge(lookup.grace()).isNone();
    }

    private static boolean passes(List<RowFilter> tests, FoundRow row) {
        for (RowFilter test : tests) {
            if (!test.passes(row)) {
                return false;
            }
        }
        return true;
    }

    /** A place in one partition. */
    private final class Cursor {
        private final FoundRow head;
        private final SliceIterator entries;
        private @Nullable Unfiltered ahead;
        private boolean gaveRow;

        Cursor(FoundRow head, SliceIterator entries) {
            this.head = head;
            this.entries = entries;
            gaveRow = lookup.resumesIn(head.partition());
        }

        @Nullable
        FoundRow next(boolean deadToo) {
            while (readAhead()) {
                Unfiltered entry = ahead;
                ahead = null;
                if (entry instanceof Row row && (deadToo || row.isLive(head.now()))) {
                    FoundRow candidate = head.with(row);
                    if (passes(filters.ofRow(), candidate)) {
                        gaveRow = true;
                        return candidate;
                    }
                }
            }
            boolean standsAlone = !gaveRow && takesWholePartitions && head.isLive();
            gaveRow = true;
            return standsAlone ? head : null;
        }

        /** Reads the rows that a replica would send for this partition. */
        void readAsReplica() {
            int wanted = plan.distinct() ? 1 : plan.perPartitionLimit().evaluate(lookup.bindings());
            while (wanted > 0 && !replica.isReached() && next(false) != null) {
                replica.countDropped();
                wanted -= plan.grouping() == null ? 1 : 0;
            }
        }

        /** Makes sure that the next entry has been read and counted; false if there is none. */
        boolean readAhead() {
            if (ahead == null) {
                ahead = indexFindsRows ? nextIndexed() : nextStored();
                if (ahead != null) {
                    counters.trace(ahead);
                }
            }
            return ahead != null;
        }

        private @Nullable Unfiltered nextStored() {
            Unfiltered entry = entries.next();
            if (entry instanceof Row) {
                counters.countScanned();
            }
            return entry;
        }

        private @Nullable Row nextIndexed() {
            for (Row row = entries.nextLiveRow(); row != null; row = entries.nextLiveRow()) {
                FoundRow candidate = head.with(row);
                if (passes(indexed.ofRow(), candidate)) {
                    counters.countScanned();
                    if (passes(untraced.ofRow(), candidate)) {
                        return row;
                    }
                }
            }
            return null;
        }
    }
}
