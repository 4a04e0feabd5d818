package keywright.engine.rows;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.storage.Bytes;
import keywright.storage.store.Key;
import keywright.storage.store.KeyTrie;
import keywright.storage.store.Lookahead;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Row;
import keywright.storage.store.RowIndex;
import keywright.storage.store.Slice;
import keywright.storage.store.ValueSearch;
import keywright.storage.store.ValueSearch.Matches;

/** A table's written rows over its base rows at one moment, which can be searched by value. */
public final class TableRows {
    /** Testing this many rows takes no longer than trying another search. */
    private static final int FEW_ENOUGH = 4;

    private final Table table;
    private final PartitionSource base;
    private final PartitionSource written;
    private final PartitionSource all;
    private final RowIndexCache indexes;

    TableRows(Table table, PartitionSource base, PartitionSource written, PartitionSource all, RowIndexCache indexes) {
        this.table = table;
        this.base = base;
        this.written = written;
        this.all = all;
        this.indexes = indexes;
    }

    /** All that a query sees, tombstones included. */
    public PartitionSource all() {
        return all;
    }

    public boolean hasBase() {
        return !base.equals(PartitionSource.EMPTY);
    }

    /** The paths of an index of the written rows. The definition must belong to this table alone. */
    public KeyTrie indexOfWritten(RowIndex.Definition definition) {
        return indexes.paths(definition, written);
    }

    /**
     * A source with at least the rows that match all the searches, each whole. It is narrowed by the one that finds the
     * fewest.
     *
     * @param wanted how many rows the reader will take at most
     */
    public PartitionSource matching(List<ValueSearch> searches, int wanted) {
        Matches fewest = null;
        for (ValueSearch search : searches) {
            Matches found = find(search, wanted).orElse(null);
            if (found != null && (fewest == null || found.count() < fewest.count())) {
                fewest = found;
            }
            if (fewest != null && fewest.count() <= FEW_ENOUGH) {
                break;
            }
        }
        return fewest == null ? all : fewest.rows().get();
    }

    /** A term may be in either layer while the other has the rest of the row, or has overwritten the term. */
    private Optional<Matches> find(ValueSearch search, int wanted) {
        Optional<Matches> inBase = hasBase() ? base.find(search, wanted) : Optional.of(Matches.NONE);
        if (inBase.isEmpty() || written.equals(PartitionSource.EMPTY)) {
            return inBase;
        }
        Matches below = inBase.get();
        return findWritten(search, wanted)
                .map(above -> new Matches(
                        below.count() + above.count(),
                        () -> all.at(
                                PartitionSource.merge(
                                        below.rows().get(), above.rows().get()),
                                search.isPartitionWide())));
    }

    private Optional<Matches> findWritten(ValueSearch search, int wanted) {
        KeyTrie index = indexOfWritten(
                new ColumnIndex(table.id(), StoredColumn.of(table, new ColumnId(search.column())), search));
        Slice range = search.range();
        Iterator<KeyTrie> terms = range == null
                ? Lookahead.present(search.terms().iterator(), index::child)
                : index.children(range, false);
        // A scan would cover the base rows too, which are not counted here.
        long most = hasBase() ? Long.MAX_VALUE : ValueSearch.mostWorthGathering(index.size(), wanted);
        List<KeyTrie> positions = new ArrayList<>(1);
        long count = 0;
        while (terms.hasNext()) {
            KeyTrie ofTerm = terms.next();
            positions.add(ofTerm);
            count += ofTerm.size();
            if (count > most && positions.size() > 1) {
                return Optional.empty();
            }
        }
        return Optional.of(new Matches(count, () -> KeyTrie.union(positions).asPositions()));
    }

    /** Finds a row by a term, its partition key and its clustering; or a partition by the first two. */
    private record ColumnIndex(
            TableId table, StoredColumn column, boolean isOfPartitions, Function<Bytes, List<Key>> termsOf)
            implements RowIndex.Definition {
        ColumnIndex(TableId table, StoredColumn column, ValueSearch search) {
            this(table, column, search.isPartitionWide(), search.termsOf());
        }

        @Override
        public List<List<Key>> pathsOf(Key partition, Row row) {
            Bytes value = column.valueIn(partition, row);
            List<List<Key>> paths = new ArrayList<>(1);
            for (Key term : value == null ? List.<Key>of() : termsOf.apply(value)) {
                paths.add(isOfPartitions ? List.of(term, partition) : List.of(term, partition, row.clustering()));
            }
            return paths;
        }
    }
}
