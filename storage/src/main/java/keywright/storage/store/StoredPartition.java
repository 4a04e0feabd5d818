package keywright.storage.store;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * A partition as the store holds it.
 *
 * @param rangesByStart disjoint
 */
record StoredPartition(
        Key key,
        Deletion deletion,
        Row staticRow,
        SortedTree<Key, Row> rowsByClustering,
        SortedTree<Bound, RangeTombstone> rangesByStart)
        implements Partition {

    StoredPartition(Key key, Deletion deletion, Row staticRow) {
        this(key, deletion, staticRow, new SortedTree<>(), new SortedTree<>());
    }

    static StoredPartition empty(Key key) {
        return new StoredPartition(key, Deletion.NONE, Row.EMPTY);
    }

    boolean isEmpty() {
        return deletion.isNone() && staticRow.isEmpty() && rowsByClustering.isEmpty() && rangesByStart.isEmpty();
    }

    @Override
    public Iterator<Row> rows(Slice slice, boolean reversed) {
        return SortedTree.valuesIn(rowsByClustering, slice, reversed);
    }

    @Override
    public Optional<Row> row(Key clustering) {
        return Optional.ofNullable(rowsByClustering.get(clustering));
    }

    @Override
    public List<RangeTombstone> rangeTombstones(Slice slice) {
        if (rangesByStart.isEmpty()) {
            return List.of();
        }
        List<RangeTombstone> found = new ArrayList<>();
        rangesByStart
                .values(
                        range -> range.slice().end().compareTo(slice.start()) > 0,
                        range -> range.slice().start().compareTo(slice.end()) < 0,
                        false)
                .forEachRemaining(found::add);
        return found;
    }

    StoredPartition with(Mutation mutation) {
        StoredPartition changed = this;
        if (!mutation.deletion().isNone() || !mutation.staticRow().isEmpty()) {
            changed = new StoredPartition(
                    key,
                    deletion.merge(mutation.deletion()),
                    staticRow.withWrite(mutation.staticRow()),
                    rowsByClustering,
                    rangesByStart);
        }
        for (Row row : mutation.rows()) {
            changed = changed.with(row);
        }
        for (RangeTombstone range : mutation.rangeTombstones()) {
            changed = changed.with(range);
        }
        return changed;
    }

    StoredPartition with(Row row) {
        if (row.isEmpty()) {
            return this;
        }
        Row old = rowsByClustering.get(row.clustering());
        SortedTree<Key, Row> rows = rowsByClustering.with(row.clustering(), old == null ? row : old.withWrite(row));
        return new StoredPartition(key, deletion, staticRow, rows, rangesByStart);
    }

    StoredPartition with(RangeTombstone range) {
        List<RangeTombstone> overlapped = rangeTombstones(range.slice());
        SortedTree<Bound, RangeTombstone> ranges = rangesByStart;
        for (RangeTombstone old : overlapped) {
            ranges = ranges.without(old.slice().start());
        }
        for (RangeTombstone piece : RangeTombstone.merge(overlapped, List.of(range))) {
            ranges = ranges.with(piece.slice().start(), piece);
        }
        return new StoredPartition(key, deletion, staticRow, rowsByClustering, ranges);
    }

    /** This partition without what the deletions of a mutation cover, which no read would see. */
    StoredPartition withoutCoveredBy(Mutation mutation) {
        StoredPartition left = withoutCovered(Slice.ALL, mutation.deletion());
        for (RangeTombstone range : mutation.rangeTombstones()) {
            left = left.withoutCovered(range.slice(), range.deletion());
        }
        return left;
    }

    private StoredPartition withoutCovered(Slice slice, Deletion above) {
        if (above.isNone() || slice.isEmpty()) {
            return this;
        }
        SortedTree<Key, Row> rows = rowsByClustering;
        for (Iterator<Row> within = rows(slice, false); within.hasNext(); ) {
            Row row = within.next();
            Row left = row.under(above);
            if (left.isEmpty()) {
                rows = rows.without(row.clustering());
            } else if (!left.equals(row)) {
                rows = rows.with(row.clustering(), left);
            }
        }
        return new StoredPartition(key, deletion, staticRow, rows, rangesByStart);
    }

    /** This partition without covered cells and purgeable tombstones. */
    StoredPartition compact(GcGrace grace) {
        StoredPartition compacted = new StoredPartition(key, deletion.purge(grace), readStatic(grace));
        for (Iterator<Unfiltered> entries = read(Slice.ALL, false, grace); entries.hasNext(); ) {
            if (entries.next() instanceof Row row) {
                compacted = compacted.with(row);
            }
        }
        for (RangeTombstone range : rangesByStart.values()) {
            if (range.deletion().purge(grace).supersedes(deletion)) {
                compacted = compacted.with(range);
            }
        }
        return compacted;
    }
}
