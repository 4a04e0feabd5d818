package keywright.engine.execute;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import keywright.engine.rows.Cells;
import keywright.language.expression.InputRow;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import keywright.storage.store.Key;
import keywright.storage.store.Row;
import org.jspecify.annotations.Nullable;

/**
 * A row that a scan found, with its partition's key and static values.
 *
 * @param row null where the partition stands for itself: in a test of its key, or when it has only static values
 */
record FoundRow(
        Table table, Key partition, Row staticRow, @Nullable Row row, long now) implements InputRow {

    FoundRow with(Row other) {
        return new FoundRow(table, partition, staticRow, other, now);
    }

    boolean isLive() {
        return requireNonNullElse(row, staticRow).isLive(now);
    }

    @Override
    public @Nullable Bytes value(Column column) {
        int place = table.key().partition().indexOf(column.id());
        if (place >= 0) {
            return partition.values().get(place);
        }
        place = table.key().clusteringPosition(column.id());
        if (place >= 0) {
            return row == null ? null : row.clustering().values().get(place);
        }
        return Cells.value(holderOf(column), column.id().value(), column.type(), now);
    }

    @Override
    public List<Cell> liveCells(Column column) {
        return holderOf(column).liveCells(column.id().value(), now);
    }

    private Row holderOf(Column column) {
        return column.isStatic() ? staticRow : requireNonNullElse(row, Row.EMPTY);
    }
}
