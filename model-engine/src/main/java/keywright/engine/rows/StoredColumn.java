package keywright.engine.rows;

import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.storage.Bytes;
import keywright.storage.store.Key;
import keywright.storage.store.Row;
import org.jspecify.annotations.Nullable;

/**
 * Where a table stores a column's value.
 *
 * @param inPartitionKey its place there, or -1
 * @param inClustering its place there, or -1
 */
public record StoredColumn(long id, CqlType type, int inPartitionKey, int inClustering) {
    public static StoredColumn of(Table table, ColumnId column) {
        return new StoredColumn(
                column.value(),
                table.column(column).type(),
                table.key().partition().indexOf(column),
                table.key().clusteringPosition(column));
    }

    /** The value as it was written, even if it has expired since. The row is the static one for a static column. */
    public @Nullable Bytes valueIn(Key partition, Row row) {
        if (inPartitionKey >= 0) {
            return partition.values().get(inPartitionKey);
        }
        return inClustering >= 0
                ? row.clustering().values().get(inClustering)
                : Cells.value(row, id, type, DetachedRow.BEFORE_ANY_EXPIRY);
    }
}
