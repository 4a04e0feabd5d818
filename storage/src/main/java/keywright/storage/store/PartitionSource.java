package keywright.storage.store;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The partitions of one table at one moment. It never changes, and any thread may read it. */
public interface PartitionSource {
    PartitionSource EMPTY = new PartitionSource() {
        @Override
        public Optional<Partition> partition(Key key) {
            return Optional.empty();
        }

        @Override
        public Iterator<Partition> partitions(Slice keys) {
            return Collections.emptyIterator();
        }
    };

    /** Is told of a stored row that may have changed. It is null in the one snapshot that may lack it. */
    interface ChangeListener {
        void changed(Key partition, @Nullable Row before, @Nullable Row after);
    }

    /** What some mutations leave, apart from any store. */
    static PartitionSource of(List<Mutation> mutations) {
        StoredTable table = StoredTable.EMPTY;
        for (Mutation mutation : mutations) {
            table = table.with(mutation);
        }
        return table.partitionsByKey().isEmpty() ? EMPTY : table;
    }

    /** The partition with this key, if anything is stored for it, be it only a tombstone. */
    Optional<Partition> partition(Key key);

    /** The partitions whose keys are in a slice, ascending. */
    Iterator<Partition> partitions(Slice keys);

    /**
     * Searches by an index of the source's own. Empty if it has none, or if a scan is as quick.
     *
     * @param wanted how many rows the reader will take at most
     */
    default Optional<ValueSearch.Matches> find(ValueSearch search, int wanted) {
        return Optional.empty();
    }

    /** Only the rows that stand where another source has rows, or only the partitions that it has. All must be here. */
    default PartitionSource at(PartitionSource picks, boolean wholePartitions) {
        return new PickedSource(this, picks, wholePartitions);
    }

    /**
     * Tells of all that may differ from an earlier snapshot of the same table, for the cost of the differences. Returns
     * false, and tells nothing, if it cannot.
     *
     * @param ofStaticRows whether to tell of static rows and of no others. Every partition has one, be it empty.
     */
    default boolean reportChanges(PartitionSource other, boolean ofStaticRows, ChangeListener listener) {
        return false;
    }

    /** This source with each row changed as it is read. Two results are equal if their sources and changes are. */
    default PartitionSource map(UnaryOperator<Row> change) {
        return equals(EMPTY) ? this : new MappedSource(this, change);
    }

    /** Both sources as one, reconciled by timestamp as a memtable is with an SSTable. */
    static PartitionSource merge(PartitionSource base, PartitionSource written) {
        return merge(base, written, Long.MAX_VALUE);
    }

    /** Likewise, but a row of the base that a write or a deletion meets counts as written no later than a timestamp. */
    static PartitionSource merge(PartitionSource base, PartitionSource written, long baseWrittenBy) {
        if (base.equals(EMPTY) || written.equals(EMPTY)) {
            return base.equals(EMPTY) ? written : base;
        }
        return new MergedSource(base, written, baseWrittenBy);
    }
}
