package keywright.storage.store;

import java.util.Iterator;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A table as the store holds it. Two are equal only if nothing was written between them. */
record StoredTable(SortedTree<Key, StoredPartition> partitionsByKey) implements PartitionSource {
    static final StoredTable EMPTY = new StoredTable(new SortedTree<>());

    @Override
    public Optional<Partition> partition(Key key) {
        return Optional.ofNullable(partitionsByKey.get(key));
    }

    @Override
    public Iterator<Partition> partitions(Slice keys) {
        return Lookahead.of(SortedTree.valuesIn(partitionsByKey, keys, false));
    }

    @Override
    public boolean reportChanges(PartitionSource other, boolean ofStaticRows, ChangeListener listener) {
        if (!(other instanceof StoredTable stored)) {
            return false;
        }
        partitionsByKey.compareWith(stored.partitionsByKey, (key, before, after) -> {
            if (ofStaticRows) {
                listener.changed(
                        key, before == null ? null : before.staticRow(), after == null ? null : after.staticRow());
            } else {
                rowsOf(after).compareWith(rowsOf(before), (clustering, old, row) -> listener.changed(key, old, row));
            }
        });
        return true;
    }

    private static SortedTree<Key, Row> rowsOf(@Nullable StoredPartition partition) {
        return partition == null ? new SortedTree<>() : partition.rowsByClustering();
    }

    StoredTable with(Mutation mutation) {
        StoredPartition old = partitionsByKey.get(mutation.partition());
        return with((old == null ? StoredPartition.empty(mutation.partition()) : old).with(mutation));
    }

    StoredTable with(StoredPartition partition) {
        return partition.isEmpty() ? this : new StoredTable(partitionsByKey.with(partition.key(), partition));
    }

    StoredTable compact(GcGrace grace, Predicate<Key> liesOverOtherRows) {
        GcGrace endless = GcGrace.endless(grace.now());
        StoredTable compacted = EMPTY;
        for (StoredPartition partition : partitionsByKey.values()) {
            compacted = compacted.with(partition.compact(liesOverOtherRows.test(partition.key()) ? endless : grace));
        }
        return compacted;
    }
}
