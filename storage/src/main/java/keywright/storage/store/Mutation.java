package keywright.storage.store;

import java.util.List;

/** Changes to one partition. Rows and ranges may come in any order, and may repeat or overlap. */
public record Mutation(
        Key partition, Deletion deletion, Row staticRow, List<Row> rows, List<RangeTombstone> rangeTombstones) {
    public Mutation {
        rows = List.copyOf(rows);
        rangeTombstones = List.copyOf(rangeTombstones);
    }

    public static Mutation of(Key partition, Row staticRow, List<Row> rows) {
        return new Mutation(partition, Deletion.NONE, staticRow, rows, List.of());
    }

    public static Mutation deletePartition(Key partition, Deletion deletion) {
        return new Mutation(partition, deletion, Row.EMPTY, List.of(), List.of());
    }

    public static Mutation deleteRanges(Key partition, List<RangeTombstone> ranges) {
        return new Mutation(partition, Deletion.NONE, Row.EMPTY, List.of(), ranges);
    }

    /** Whether it deletes its partition, or a range of it. */
    public boolean deletesWidely() {
        return !deletion.isNone() || !rangeTombstones.isEmpty();
    }

    /** Whether it would change nothing. */
    public boolean isEmpty() {
        return deletion.isNone()
                && staticRow.isEmpty()
                && rows.stream().allMatch(Row::isEmpty)
                && rangeTombstones.stream().allMatch(range -> range.slice().isEmpty());
    }
}
