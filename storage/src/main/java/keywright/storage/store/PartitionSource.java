package keywright.storage.store;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import keywright.storage.Bytes;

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
     * A source for a scan that wants only the rows whose value in a column, which is not static, passes a test. It has
     * at least those, each whole, and may leave out any other row and any partition that has none.
     */
    default PartitionSource where(long column, Predicate<Bytes> test) {
        return this;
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
