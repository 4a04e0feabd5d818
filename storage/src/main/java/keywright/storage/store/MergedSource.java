package keywright.storage.store;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Two sources, reconciled as they are read. */
record MergedSource(PartitionSource base, PartitionSource written, long baseWrittenBy) implements PartitionSource {
    private static final Comparator<Row> BY_CLUSTERING = Comparator.comparing(Row::clustering);

    @Override
    public Optional<Partition> partition(Key key) {
        Optional<Partition> below = base.partition(key);
        Optional<Partition> above = written.partition(key);
        if (below.isPresent() && above.isPresent()) {
            return Optional.of(merged(below.get(), above.get()));
        }
        return below.or(() -> above);
    }

    @Override
    public Iterator<Partition> partitions(Slice keys) {
        return merge(
                base.partitions(keys), written.partitions(keys), Comparator.comparing(Partition::key), this::merged);
    }

    private Partition merged(Partition below, Partition above) {
        return new MergedPartition(below, above, row -> row.writtenBy(baseWrittenBy));
    }

    @Override
    public boolean reportChanges(PartitionSource other, boolean ofStaticRows, ChangeListener listener) {
        return other instanceof MergedSource merged
                && merged.base.equals(base)
                && merged.baseWrittenBy == baseWrittenBy
                && written.reportChanges(merged.written, ofStaticRows, (key, before, after) -> {
                    Key clustering =
                            requireNonNull(after == null ? before : after).clustering();
                    Function<Partition, Optional<Row>> row =
                            partition -> ofStaticRows ? Optional.of(partition.staticRow()) : partition.row(clustering);
                    listener.changed(
                            key,
                            merged.partition(key).flatMap(row).orElse(null),
                            partition(key).flatMap(row).orElse(null));
                });
    }

    private static <T> Iterator<T> merge(
            Iterator<T> first, Iterator<T> second, Comparator<T> order, BinaryOperator<T> reconcile) {
        Lookahead<T> left = Lookahead.of(first);
        Lookahead<T> right = Lookahead.of(second);
        return new Lookahead<>() {
            @Override
            @Nullable
            T findNext() {
                T fromLeft = left.peek();
                T fromRight = right.peek();
                if (fromLeft == null && fromRight == null) {
                    return null;
                }
                if (fromLeft == null || fromRight == null) {
                    return fromLeft == null ? right.next() : left.next();
                }
                int comparison = order.compare(fromLeft, fromRight);
                if (comparison == 0) {
                    return reconcile.apply(left.next(), right.next());
                }
                return comparison < 0 ? left.next() : right.next();
            }
        };
    }

    private record MergedPartition(Partition base, Partition written, UnaryOperator<Row> backdate)
            implements Partition {
        @Override
        public Key key() {
            return base.key();
        }

        @Override
        public Iterator<Row> rows(Slice slice, boolean reversed) {
            Comparator<Row> order = reversed ? BY_CLUSTERING.reversed() : BY_CLUSTERING;
            boolean deletesWidely = !written.deletion().isNone()
                    || !written.rangeTombstones(slice).isEmpty();
            Iterator<Row> below = base.rows(slice, reversed);
            return merge(
                    deletesWidely ? Lookahead.mapping(below, backdate) : below,
                    written.rows(slice, reversed),
                    order,
                    (old, write) -> backdate.apply(old).merge(write));
        }

        @Override
        public Row staticRow() {
            return backdate.apply(base.staticRow()).merge(written.staticRow());
        }

        @Override
        public Deletion deletion() {
            return base.deletion().merge(written.deletion());
        }

        @Override
        public List<RangeTombstone> rangeTombstones(Slice slice) {
            return RangeTombstone.merge(base.rangeTombstones(slice), written.rangeTombstones(slice)).stream()
                    .filter(range -> range.overlaps(slice))
                    .toList();
        }
    }
}
