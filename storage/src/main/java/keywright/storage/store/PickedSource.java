package keywright.storage.store;

import java.util.Iterator;
import java.util.Optional;

/**
 * The rows of a source that stand where another source has rows, with their partitions' deletions and static rows.
 *
 * @param picks has no row or partition that {@code whole} lacks
 */
record PickedSource(PartitionSource whole, PartitionSource picks, boolean takesWholePartitions)
        implements PartitionSource {
    @Override
    public Optional<Partition> partition(Key key) {
        return picks.partition(key).map(this::filled);
    }

    @Override
    public Iterator<Partition> partitions(Slice keys) {
        return Lookahead.mapping(picks.partitions(keys), this::filled);
    }

    private Partition filled(Partition picked) {
        Partition stored = whole.partition(picked.key()).orElseThrow();
        return takesWholePartitions ? stored : new PickedPartition(stored, picked);
    }

    private record PickedPartition(Partition stored, Partition picked) implements ForwardingPartition {
        @Override
        public Iterator<Row> rows(Slice slice, boolean reversed) {
            return Lookahead.mapping(
                    picked.rows(slice, reversed),
                    pick -> stored.row(pick.clustering()).orElseThrow());
        }
    }
}
