package keywright.storage.store;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * A read-only partition. {@link #staticRow}, {@link #rows} and {@link #rangeTombstones} give what is stored, even what a
 * deletion covers; {@link #readStatic} and {@link #read} give what a query meets.
 */
public interface Partition {
    Key key();

    /** The stored rows of a slice, by clustering. */
    Iterator<Row> rows(Slice slice, boolean reversed);

    /** The stored row of one clustering. */
    default Optional<Row> row(Key clustering) {
        Iterator<Row> rows = rows(Slice.of(clustering.order()), false);
        return rows.hasNext() ? Optional.of(rows.next()) : Optional.empty();
    }

    default Row staticRow() {
        return Row.EMPTY;
    }

    /** The deletion of the whole partition. */
    default Deletion deletion() {
        return Deletion.NONE;
    }

    /** The range tombstones that overlap a slice: disjoint, ascending, and not cut to fit it. */
    default List<RangeTombstone> rangeTombstones(Slice slice) {
        return List.of();
    }

    /** One row, without what is deleted from above, and with its expired cells as tombstones. Nothing is purged. */
    default Optional<Row> readRow(Key clustering, long now) {
        return row(clustering)
                .map(row -> row.under(deletionAbove(clustering)))
                .map(row -> row.tombstones(now) == 0 ? row : row.purge(GcGrace.endless(now)));
    }

    /** The latest deletion of the partition, or of a range around a clustering. */
    default Deletion deletionAbove(Key clustering) {
        Deletion latest = deletion();
        for (RangeTombstone range : rangeTombstones(Slice.of(clustering.order()))) {
            latest = latest.merge(range.deletion());
        }
        return latest;
    }

    /** The static row, without what is deleted from above or past its grace. */
    default Row readStatic(GcGrace grace) {
        return staticRow().under(deletion()).purge(grace);
    }

    /**
     * The rows and range tombstone markers of a slice, as Cassandra counts them: without what a partition or range
     * deletion covers, without tombstones past their grace, and without rows of which that leaves nothing.
     */
    default Iterator<Unfiltered> read(Slice slice, boolean reversed, GcGrace grace) {
        return new SliceReader(this, slice, reversed, grace);
    }
}
