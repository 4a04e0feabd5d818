package keywright.data.dataset;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import keywright.concurrent.Cancellation;
import keywright.concurrent.Memo;
import keywright.engine.rows.RowLayout;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.DictionaryBuilder;
import keywright.storage.columns.RadixSort;
import keywright.storage.store.Bound;
import keywright.storage.store.Key;
import keywright.storage.store.KeyTrie;
import keywright.storage.store.Partition;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;
import keywright.storage.store.ValueSearch;
import keywright.storage.store.ValueSearch.Matches;
import org.jspecify.annotations.Nullable;

/** A dataset as a table's read-only base. Rows are gathered at the first read, and a partition sorted when it is read. */
final class BaseRows implements PartitionSource {
    private static final int FETCHED_TOGETHER = 64;

    /** About how many records a pass over the key's columns covers in the time that it takes to look one row up. */
    private static final int RECORDS_PASSED_PER_LOOKUP = 512;

    /**
     * The same for the time that a row takes to sort. So this many passes cost as much as sorting all partitions, after
     * which a search no longer avoids that.
     */
    private static final int RECORDS_PASSED_PER_SORTED_ROW = 64;

    private record SearchKind(ColumnId column, Function<Bytes, List<Key>> terms, boolean isForRanges) {}

    private final TableData data;
    /** The records that are here, ascending, unless all are. */
    private final int @Nullable [] chosen;

    private final RowLayout layout;
    private final RowMaker maker;
    private final List<CodedColumn> clusteringColumns;
    private final List<CodedColumn> allColumns;
    private final Memo<PartitionIndex> index = new Memo<>();
    private final Map<SearchKind, Memo<RecordSearch>> searches = new ConcurrentHashMap<>();
    private final AtomicLong passes = new AtomicLong();
    /** The partitions whose rows are in clustering order. It is also the lock under which they are sorted. */
    private final BitSet sorted = new BitSet();
    /** For each place in a sorted partition, whether its row has the clustering of the one before. */
    private final Memo<boolean[]> repeats = new Memo<>();

    BaseRows(TableData data) {
        this(data, null);
    }

    private BaseRows(TableData data, int @Nullable [] chosen) {
        this.data = data;
        this.chosen = chosen;
        layout = RowLayout.of(data.table());
        maker = new RowMaker(data);
        allColumns = data.table().columns().stream()
                .map(column -> data.column(column.id()).coded())
                .toList();
        clusteringColumns = data.table().clusteringColumns().stream()
                .map(column -> data.column(column.id()).coded())
                .toList();
    }

    private PartitionIndex index() {
        return index.get(() -> new PartitionIndex(data, chosen));
    }

    @Override
    public Optional<Matches> find(ValueSearch search, int wanted) {
        Column column = data.table().column(new ColumnId(search.column()));
        long few = Math.max(FETCHED_TOGETHER, data.size() / RECORDS_PASSED_PER_LOOKUP);
        long worthwhile = Math.max(FETCHED_TOGETHER, ValueSearch.mostWorthGathering(data.size(), wanted));
        return searches.computeIfAbsent(
                        new SearchKind(column.id(), search.termsOf(), search.range() != null), kind -> new Memo<>())
                .get(() -> new RecordSearch(data.column(column.id()).coded(), search))
                .find(search, column.isStatic() ? Math.min(few, worthwhile) : worthwhile)
                .map(found -> new Matches(found.length, () -> {
                    boolean ofPartitions = search.isPartitionWide();
                    return found.length <= few && (ofPartitions || isWorthSorting(found.length))
                            ? at(positionsOf(found, ofPartitions), ofPartitions)
                            : rowsOf(found);
                }));
    }

    /** Looking a row up sorts its partition, which may take far longer than a pass over all records, but only once. */
    private boolean isWorthSorting(int partitions) {
        return (long) partitions * index().mostRows()
                        <= Math.max(FETCHED_TOGETHER, data.size() / RECORDS_PASSED_PER_SORTED_ROW)
                || passes.get() >= RECORDS_PASSED_PER_SORTED_ROW;
    }

    private PartitionSource rowsOf(int[] records) {
        passes.incrementAndGet();
        return new BaseRows(data, RecordSearch.withTheirRows(data, records));
    }

    private PartitionSource positionsOf(int[] records, boolean ofPartitions) {
        KeyTrie positions = KeyTrie.EMPTY;
        for (int record : records) {
            Key partition = index().keyOfRow(record);
            positions = positions.with(ofPartitions ? List.of(partition) : List.of(partition, clusteringOf(record)));
        }
        return positions.asPositions();
    }

    private Key clusteringOf(int record) {
        return layout.clustering(PartitionIndex.valuesOf(clusteringColumns, record));
    }

    @Override
    public Optional<Partition> partition(Key key) {
        int found = firstAfter(Bound.before(key.order()), 0, index().size(), index()::key);
        return found < index().size() && index().key(found).equals(key)
                ? Optional.of(new BasePartition(found))
                : Optional.empty();
    }

    @Override
    public Iterator<Partition> partitions(Slice keys) {
        int from = firstAfter(keys.start(), 0, index().size(), index()::key);
        int to = firstAfter(keys.end(), from, index().size(), index()::key);
        return IntStream.range(from, to).<Partition>mapToObj(BasePartition::new).iterator();
    }

    /** The first place in an ascending range whose key comes after a bound, or the end of the range. */
    private static int firstAfter(Bound bound, int from, int to, IntFunction<Key> keyAt) {
        if (bound.prefix().isEmpty()) {
            return bound.isAfter() ? to : from;
        }
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (bound.precedes(keyAt.apply(middle))) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** The records of a partition lie anywhere in memory. */
    private static void prefetch(List<CodedColumn> columns, int[] records) {
        columns.forEach(column -> column.prefetch(records));
    }

    TableData data() {
        return data;
    }

    /** The records, of which each row has a range once {@link RowRanges} has come to it. Not a copy. */
    int[] records() {
        return index().rows();
    }

    RowRanges rowRanges() {
        return new RowRanges();
    }

    /** Steps through all rows in the order of a scan, without making them. */
    final class RowRanges {
        private final boolean[] repeated = repeats.get(() -> new boolean[records().length]);
        private int nextPartition;
        private int partitionEnd;
        private int start;
        private int end;

        /** Moves to the next row, if there is one. */
        boolean advance() {
            start = end;
            if (start == partitionEnd) {
                if (nextPartition == index().size()) {
                    return false;
                }
                BasePartition partition = new BasePartition(nextPartition++);
                partition.sort();
                start = partition.start;
                partitionEnd = partition.end;
            }
            end = start + 1;
            while (end < partitionEnd && repeated[end]) {
                end++;
            }
            return true;
        }

        int start() {
            return start;
        }

        int end() {
            return end;
        }
    }

    private final class BasePartition implements Partition {
        private final int number;
        private final int start;
        private final int end;
        private final int[] rows = index().rows();
        private final boolean[] repeated = repeats.get(() -> new boolean[rows.length]);

        BasePartition(int number) {
            this.number = number;
            start = index().start(number);
            end = index().end(number);
        }

        @Override
        public Key key() {
            return index().key(number);
        }

        @Override
        public Row staticRow() {
            if (chosen != null && maker.hasStatics()) {
                return data.baseRows().partition(key()).orElseThrow().staticRow();
            }
            synchronized (sorted) {
                return maker.staticRow(rows, start, end);
            }
        }

        @Override
        public Iterator<Row> rows(Slice slice, boolean reversed) {
            sort();
            int from = firstAfter(slice.start(), start, end, this::clusteringAt);
            return new Runs(from, firstAfter(slice.end(), from, end, this::clusteringAt), reversed);
        }

        private Key clusteringAt(int place) {
            return clusteringOf(rows[place]);
        }

        private void sort() {
            synchronized (sorted) {
                if (end - start > 1 && !sorted.get(number)) {
                    long[] ranks = clusteringRanks();
                    int[] own = Arrays.copyOfRange(rows, start, end);
                    RadixSort.sort(ranks, own, 0, own.length);
                    System.arraycopy(own, 0, rows, start, own.length);
                    for (int place = 1; place < own.length; place++) {
                        repeated[start + place] = ranks[place] == ranks[place - 1];
                    }
                    sorted.set(number);
                }
            }
        }

        private long[] clusteringRanks() {
            DictionaryBuilder keys = new DictionaryBuilder();
            for (int place = start; place < end; place++) {
                if ((place - start) % FETCHED_TOGETHER == 0) {
                    Cancellation.check();
                    prefetch(
                            clusteringColumns,
                            Arrays.copyOfRange(rows, place, Math.min(end, place + FETCHED_TOGETHER)));
                }
                keys.add(layout.prefix(PartitionIndex.valuesOf(clusteringColumns, rows[place])));
            }
            return Arrays.stream(keys.build().ranks()).asLongStream().toArray();
        }

        /** Makes a row of each run of places that share a clustering, taking runs off one end of a range. */
        private final class Runs implements Iterator<Row> {
            private final boolean reversed;
            private int from;
            private int to;
            private int fetched;

            Runs(int from, int to, boolean reversed) {
                this.from = from;
                this.to = to;
                this.reversed = reversed;
            }

            @Override
            public boolean hasNext() {
                return from < to;
            }

            @Override
            public Row next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                fetchAhead();
                int first = reversed ? to - 1 : from;
                int after = first + 1;
                while (repeated[first]) {
                    first--;
                }
                while (after < to && repeated[after]) {
                    after++;
                }
                from = reversed ? from : after;
                to = reversed ? first : to;
                return maker.row(clusteringAt(first), rows, first, after);
            }

            private void fetchAhead() {
                if (--fetched < 0) {
                    fetched = Math.min(FETCHED_TOGETHER, to - from);
                    int start = reversed ? to - fetched : from;
                    prefetch(allColumns, Arrays.copyOfRange(rows, start, start + fetched));
                }
            }
        }
    }
}
