package keywright.execute;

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
 * Gives all that a lightweight transaction writes the transaction's own timestamp, and all that it deletes the one just
 * before. So, unlike in a plain batch, a row that is written beside the deletion of its partition survives.
 */
record Restamping(long timestamp) {

    /** The mutations of one partition, as one. Writes to the same row are first reconciled by their own timestamps. */
    Mutation of(List<Mutation> mutations) {
        Deletion deletion = Deletion.NONE;
        Row staticRow = Row.EMPTY;
        Map<Key, Row> rows = new TreeMap<>();
        List<RangeTombstone> ranges = new ArrayList<>();
        for (Mutation mutation : mutations) {
            deletion = deletion.merge(mutation.deletion());
            staticRow = staticRow.merge(mutation.staticRow());
            mutation.rows().forEach(row -> rows.merge(row.clustering(), row, Row::merge));
            mutation.rangeTombstones()
                    .forEach(range -> ranges.add(new RangeTombstone(range.slice(), of(range.deletion()))));
        }
        boolean deletesAll = !deletion.isNone();
        List<Row> restamped = rows.values().stream()
                .map(row -> of(row, deletesAll || isInAny(ranges, row)))
                .toList();
        return new Mutation(mutations.get(0).partition(), of(deletion), of(staticRow, deletesAll), restamped, ranges);
    }

    private static boolean isInAny(List<RangeTombstone> ranges, Row row) {
        return ranges.stream().anyMatch(range -> range.slice().contains(row.clustering()));
    }

    /**
     * Cassandra goes on counting an element's tombstone beside that of its collection, unless a deletion of the partition
     * or of a range lies over both. Such a tombstone keeps the later timestamp here, so that the other does not cover it.
     */
    private Row of(Row row, boolean underDeletion) {
        Row.Builder restamped = Row.builder(row.clustering()).delete(of(row.deletion()));
        if (!row.liveness().isNone()) {
            restamped.liveness(at(timestamp, row.liveness()));
        }
        row.collectionDeletions().forEach((column, deletion) -> restamped.deleteCollection(column, of(deletion)));
        for (Cell cell : row.cells()) {
            boolean stays = !underDeletion && row.collectionDeletions().containsKey(cell.column());
            Liveness liveness = at(cell.isTombstone() && !stays ? timestamp - 1 : timestamp, cell.liveness());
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
