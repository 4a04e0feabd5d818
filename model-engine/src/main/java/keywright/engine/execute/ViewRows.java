package keywright.engine.execute;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.concurrent.Cancellation;
import keywright.engine.rows.StoredColumn;
import keywright.engine.rows.TableRows;
import keywright.storage.store.GcGrace;
import keywright.storage.store.Key;
import keywright.storage.store.KeyTrie;
import keywright.storage.store.Lookahead;
import keywright.storage.store.Mutation;
import keywright.storage.store.Partition;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;
import keywright.storage.store.Unfiltered;
import keywright.storage.store.ValueSearch;
import org.jspecify.annotations.Nullable;

/**
 * A materialized view for one read. Its rows are made from the base table's as they are read, so it follows datasets and
 * edits of the design.
 */
final class ViewRows {
    private final ViewProjection view;
    private final TableRows base;
    private final ReadCommand lookup;
    private final @Nullable ReadCommand filter;

    /** What is dead in the base is purged by the view's own grace. */
    private final GcGrace endless;

    ViewRows(ViewProjection view, TableRows base, ReadCommand lookup) {
        this.view = view;
        this.base = base;
        this.lookup = lookup;
        endless = GcGrace.endless(lookup.grace().now());
        filter = view.filter()
                .map(plan -> new ReadCommand(plan, lookup.bindings(), endless))
                .orElse(null);
    }

    /** Has at least the partitions that the read asks for. */
    PartitionSource source() {
        return base.hasBase() ? gathered() : new Indexed(base.indexOfWritten(view.order()));
    }

    /** A dataset is too large to index row by row, so the partitions that are asked for are searched for and sorted. */
    private PartitionSource gathered() {
        boolean isNamed = lookup.plan().partitions().isNamed();
        Set<Key> named = new HashSet<>(lookup.keys());
        Slice range = lookup.range();
        List<Mutation> rows = new ArrayList<>();
        PartitionSource candidates = isNamed ? base.matching(searches(), Integer.MAX_VALUE) : base.all();
        candidates
                .partitions(Slice.ALL)
                .forEachRemaining(partition -> partition
                        .read(Slice.ALL, false, endless)
                        .forEachRemaining(entry -> {
                            Cancellation.check();
                            List<List<Key>> paths =
                                    entry instanceof Row row ? view.order().pathsOf(partition.key(), row) : List.of();
                            for (List<Key> path : paths) {
                                Key key = path.get(0);
                                if (isNamed ? named.contains(key) : range.contains(key)) {
                                    project(partition.key(), entry)
                                            .ifPresent(row -> rows.add(Mutation.of(key, Row.EMPTY, List.of(row))));
                                }
                            }
                        }));
        return PartitionSource.of(rows);
    }

    private List<ValueSearch> searches() {
        List<StoredColumn> columns = view.order().partitionKey();
        List<ValueSearch> searches = new ArrayList<>();
        for (int place = 0; place < columns.size(); place++) {
            StoredColumn column = columns.get(place);
            IndexTerms terms = IndexTerms.ofWholeValues(column.type());
            Set<Key> wanted = new HashSet<>();
            for (Key key : lookup.keys()) {
                wanted.add(terms.term(key.values().get(place)));
            }
            searches.add(new ValueSearch(column.id(), column.inPartitionKey() >= 0, terms, wanted, null));
        }
        return searches;
    }

    private Optional<Row> project(Key partition, Unfiltered entry) {
        return entry instanceof Row row && row.isLive(endless.now()) && passesFilter(partition, row)
                ? view.project(partition, row, endless.now())
                : Optional.empty();
    }

    private boolean passesFilter(Key partition, Row row) {
        if (filter == null) {
            return true;
        }
        FoundRow found = new FoundRow(view.base(), partition, Row.EMPTY, row, endless.now());
        return !filter.isVoid()
                && (!filter.plan().partitions().isNamed() || filter.keys().contains(partition))
                && filter.range().contains(partition)
                && filter.slices().stream().anyMatch(slice -> slice.contains(row.clustering()))
                && filter.filters().stream().allMatch(test -> test.passes(found));
    }

    /** The view in the order of an index of the base table's rows. */
    private final class Indexed implements PartitionSource {
        private final KeyTrie partitions;

        Indexed(KeyTrie partitions) {
            this.partitions = partitions;
        }

        @Override
        public Optional<Partition> partition(Key key) {
            return partitions.child(key).map(IndexedPartition::new);
        }

        /** A partition of which the view has no row is not there to be counted. */
        @Override
        public Iterator<Partition> partitions(Slice keys) {
            return Lookahead.present(
                    partitions.children(keys, false),
                    rows -> Optional.<Partition>of(new IndexedPartition(rows))
                            .filter(partition ->
                                    partition.rows(Slice.ALL, false).hasNext()));
        }
    }

    private final class IndexedPartition implements Partition {
        private final KeyTrie rows;

        IndexedPartition(KeyTrie rows) {
            this.rows = rows;
        }

        @Override
        public Key key() {
            return rows.key();
        }

        @Override
        public Iterator<Row> rows(Slice slice, boolean reversed) {
            return Lookahead.present(rows.children(slice, reversed), this::row);
        }

        /** Two base rows can make one, as when their partition keys are the decimals 1.0 and 1.00. */
        private Optional<Row> row(KeyTrie positions) {
            Cancellation.check();
            List<Row> made = new ArrayList<>(1);
            positions
                    .paths()
                    .forEach(position -> base.all()
                            .partition(position.get(0))
                            .flatMap(partition -> partition.readRow(position.get(1), endless.now()))
                            .flatMap(row -> project(position.get(0), row))
                            .ifPresent(made::add));
            return made.size() == 1 ? Optional.of(made.get(0)) : made.stream().reduce(Row::merge);
        }
    }
}
