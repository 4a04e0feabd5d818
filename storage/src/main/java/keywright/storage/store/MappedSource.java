package keywright.storage.store;

import java.util.Iterator;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A source whose rows are changed as they are read. */
record MappedSource(PartitionSource source, UnaryOperator<Row> change) implements PartitionSource {
    @Override
    public Optional<Partition> partition(Key key) {
        return source.partition(key).map(this::mapped);
    }

    @Override
    public Iterator<Partition> partitions(Slice keys) {
        return Lookahead.mapping(source.partitions(keys), this::mapped);
    }

    @Override
    public boolean reportChanges(PartitionSource other, boolean ofStaticRows, ChangeListener listener) {
        return other instanceof MappedSource mapped
                && mapped.change.equals(change)
                && source.reportChanges(
                        mapped.source,
                        ofStaticRows,
                        (partition, before, after) -> listener.changed(partition, changed(before), changed(after)));
    }

    private @Nullable Row changed(@Nullable Row stored) {
        return stored == null ? null : change.apply(stored);
    }

    private Partition mapped(Partition stored) {
        return new MappedPartition(stored, change);
    }
}
