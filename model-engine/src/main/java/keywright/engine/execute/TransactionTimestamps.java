package keywright.engine.execute;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import keywright.storage.store.Cell;
import keywright.storage.store.Deletion;
import keywright.storage.store.Key;
import keywright.storage.store.Liveness;
import keywright.storage.store.Mutation;
import keywright.storage.store.RangeTombstone;
import keywright.storage.store.Row;

/**
 * Gives a lightweight transaction's writes the transaction's timestamp, and its deletions one microsecond less. So,
 * unlike in a plain batch, a row survives a deletion of its partition in the same statement.
 */
record TransactionTimestamps(long timestamp) {

    /** The mutations of one partition, as one. Writes to the same row are first reconciled by their own timestamps. */
    Mutation of(List<Mutation> mutations) {
        Deletion deletion = Deletion.NONE;
        Row.Builder staticRow = Row.builder(Key.EMPTY);
        Map<Key, Row.Builder> rows = new TreeMap<>();
        List<RangeTombstone> ranges = new ArrayList<>();
        for (Mutation mutation : mutations) {
            deletion = deletion.merge(mutation.deletion());
            staticRow.add(mutation.staticRow());
            mutation.rows()
                    .forEach(row ->
                            rows.computeIfAbsent(row.clustering(), Row::builder).add(row));
            mutation.rangeTombstones()
                    .forEach(range -> ranges.add(new RangeTombstone(range.slice(), of(range.deletion()))));
        }
        return new Mutation(
                mutations.get(0).partition(),
                of(deletion),
                of(staticRow.build()),
                rows.values().stream().map(row -> of(row.build())).toList(),
                ranges);
    }

    private Row of(Row row) {
        Row.Builder restamped = Row.builder(row.clustering()).delete(of(row.deletion()));
        if (!row.liveness().isNone()) {
            restamped.liveness(at(timestamp, row.liveness()));
        }
        // Cassandra goes on counting an element's tombstone beside its collection's, so that must not cover it.
        row.collectionDeletions()
                .forEach((column, deletion) ->
                        restamped.deleteCollection(column, new Deletion(timestamp - 2, deletion.deletedAt())));
        for (Cell cell : row.cells()) {
            Liveness liveness = at(cell.isTombstone() ? timestamp - 1 : timestamp, cell.liveness());
            restamped.add(new Cell(cell.column(), cell.path(), cell.kind(), liveness, cell.value()));
        }
        return restamped.build();
    }

    private Deletion of(Deletion deletion) {
        return deletion.isNone() ? deletion : new Deletion(timestamp - 1, deletion.deletedAt());
    }

    private static Liveness at(long timestamp, Liveness liveness) {
        return new Liveness(timestamp, liveness.ttl(), liveness.expiresAt());
    }
}
