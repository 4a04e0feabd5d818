package keywright.storage.store;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import keywright.storage.Bytes;

/** A source without the cells of some columns. */
record NarrowedSource(PartitionSource source, Set<Long> hidden) implements PartitionSource {
    @Override
    public Optional<Partition> partition(Key key) {
        return source.partition(key).map(this::narrow);
    }

    @Override
    public Iterator<Partition> partitions(Slice keys) {
        return Lookahead.mapping(source.partitions(keys), this::narrow);
    }

    @Override
    public PartitionSource where(long column, Predicate<Bytes> test) {
        return new NarrowedSource(source.where(column, test), hidden);
    }

    private Row narrow(Row row) {
        return row.retain(column -> !hidden.contains(column));
    }

    private Partition narrow(Partition whole) {
        return new Partition() {
            @Override
            public Key key() {
                return whole.key();
            }

            @Override
            public Iterator<Row> rows(Slice slice, boolean reversed) {
                return Lookahead.mapping(whole.rows(slice, reversed), NarrowedSource.this::narrow);
            }

            @Override
            public Row staticRow() {
                return narrow(whole.staticRow());
            }

            @Override
            public Deletion deletion() {
                return whole.deletion();
            }

            @Override
            public List<RangeTombstone> rangeTombstones(Slice slice) {
                return whole.rangeTombstones(slice);
            }
        };
    }
}
