package keywright.storage.store;

import static java.util.Objects.requireNonNullElse;

import java.util.Iterator;
import java.util.Optional;
import java.util.function.Predicate;

/** A table as the store holds it. Two are equal only if nothing was written between them. */
record StoredTable(SortedTree<Key, StoredPartition> partitionsByKey) implements PartitionSource {
    static final StoredTable EMPTY = new StoredTable(new SortedTree<>());

    @Override
    public Optional<Partition> partition(Key key) {
        return Optional.ofNullable(partitionsByKey.get(key));
    }

    @Override
    public Iterator<Partition> partitions(Slice keys) {
        return Lookahead.of(partitionsByKey.values(
                partition -> keys.start().precedes(partition.key()),
                partition -> !keys.end().precedes(partition.key()),
                false));
    }

    @Override
    public boolean reportChanges(PartitionSource other, ChangeListener listener) {
        if (!(other instanceof StoredTable stored)) {
            return false;
        }
        partitionsByKey.compareWith(stored.partitionsByKey, (key, before, after) -> {
            StoredPartition empty = StoredPartition.empty(key);
            listener.changed(key, null);
            requireNonNullElse(after, empty)
                    .rowsByClustering()
                    .compareWith(
                            requireNonNullElse(before, empty).rowsByClustering(),
                            (clustering, old, row) -> listener.changed(key, clustering));
        });
        return true;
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
