package keywright.data.dataset;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import keywright.concurrent.Memo;
import keywright.concurrent.SoftLruCache;
import keywright.engine.rows.RowLayout;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Token;
import keywright.storage.store.Bound;
import keywright.storage.store.Key;
import keywright.storage.store.Partition;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;

/** The base rows of a table whose file does not fit in memory. The first read sorts them, and each loads its segments. */
final class SegmentedRows implements PartitionSource {
    private static final int SEGMENTS_KEPT = 2;

    private final Supplier<SortedSegments> sorting;
    private final boolean hasStatics;
    private final Memo<SortedSegments> sorted = new Memo<>();
    private final Memo<PartitionSource> statics = new Memo<>();
    private final SoftLruCache<PartitionSource> loaded = new SoftLruCache<>(SEGMENTS_KEPT);

    SegmentedRows(Table table, Supplier<SortedSegments> sorting) {
        this.sorting = sorting;
        hasStatics = table.columns().stream().anyMatch(Column::isStatic);
    }

    private SegmentBounds bounds() {
        return sorted.get(sorting).bounds();
    }

    private PartitionSource segment(int number) {
        return loaded.get(List.of(number), () -> rowsOf(sorted.get(sorting).read(number)));
    }

    private static PartitionSource rowsOf(TableData segment) {
        return segment.size() == 0 ? EMPTY : segment.baseRows();
    }

    @Override
    public Optional<Partition> partition(Key key) {
        long token = RowLayout.token(key);
        return bounds().isGiant(token)
                ? Optional.of(new GiantPartition(key, token))
                : segment(bounds().last(token)).partition(key);
    }

    /** A giant is met in the first of its segments that is opened. The scan goes on in its last. */
    @Override
    public Iterator<Partition> partitions(Slice keys) {
        SegmentBounds bounds = bounds();
        int first = keys.start().prefix().isEmpty() ? 0 : bounds.last(tokenOf(keys.start()));
        int last = keys.end().prefix().isEmpty() ? bounds.count() - 1 : bounds.last(tokenOf(keys.end()));
        AtomicLong lastGiant = new AtomicLong(Token.MINIMUM);
        IntStream segments =
                IntStream.rangeClosed(first, last).filter(number -> number >= bounds.last(lastGiant.get()));
        return concatenated(segments.iterator(), number -> {
            Iterable<Partition> pieces = () -> segment(number).partitions(keys);
            return StreamSupport.stream(pieces.spliterator(), false)
                    .filter(piece -> RowLayout.token(piece.key()) != lastGiant.get())
                    .map(piece -> {
                        long token = RowLayout.token(piece.key());
                        if (!bounds.isGiant(token)) {
                            return piece;
                        }
                        lastGiant.set(token);
                        return new GiantPartition(piece.key(), token);
                    })
                    .iterator();
        });
    }

    private static long tokenOf(Bound bound) {
        return new Key(bound.prefix(), List.of()).lead() ^ Long.MIN_VALUE;
    }

    /** It opens a segment only when the one before is used up, which a stream's {@code flatMap} does not promise. */
    private static <T> Iterator<T> concatenated(PrimitiveIterator.OfInt segments, IntFunction<Iterator<T>> open) {
        return new Iterator<>() {
            private Iterator<T> current = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
                while (!current.hasNext() && segments.hasNext()) {
                    current = Collections.emptyIterator(); // Lets go of the last segment before the next is loaded.
                    current = open.apply(segments.nextInt());
                }
                return current.hasNext();
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return current.next();
            }
        };
    }

    private final class GiantPartition implements Partition {
        private final Key key;
        private final long token;

        GiantPartition(Key key, long token) {
            this.key = key;
            this.token = token;
        }

        @Override
        public Key key() {
            return key;
        }

        @Override
        public Row staticRow() {
            return !hasStatics
                    ? Row.EMPTY
                    : statics.get(() -> rowsOf(sorted.get(sorting).staticsOfGiants()))
                            .partition(key)
                            .map(Partition::staticRow)
                            .orElse(Row.EMPTY);
        }

        @Override
        public Iterator<Row> rows(Slice slice, boolean reversed) {
            int first = bounds().first(token);
            int last = bounds().last(token);
            IntStream segments = IntStream.rangeClosed(first, last)
                    .map(number -> reversed ? first + last - number : number)
                    .filter(number -> bounds().overlaps(number, token, slice));
            return concatenated(
                    segments.iterator(),
                    number -> segment(number)
                            .partition(key)
                            .map(piece -> piece.rows(slice, reversed))
                            .orElse(Collections.emptyIterator()));
        }
    }
}
