package keywright.engine.rows;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import keywright.language.schema.ColumnId;
import keywright.language.schema.DroppedColumn;
import keywright.language.schema.Table;
import keywright.storage.store.Cell;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Row;

/**
 * Takes the cells of dropped columns out of rows. Cassandra knows a cell by its column's name, and hides it only if it is
 * no later than the drop. So a column that ALTER TABLE adds again shows the old cells that are later, and none of its own
 * that are earlier.
 *
 * @param absent the stored columns that the table no longer has
 * @param successions for each stored column whose name was dropped and added again
 */
record DroppedCells(Set<Long> absent, Map<Long, Succession> successions) implements UnaryOperator<Row> {
    /** The column that has the name now, and the timestamp up to which the name's cells are hidden. */
    record Succession(long column, long droppedAt) {}

    static DroppedCells of(Table table, Set<Long> absent) {
        Map<Long, Succession> successions = new HashMap<>();
        for (DroppedColumn dropped : table.droppedColumns()) {
            dropped.latestBearer().filter(table::has).ifPresent(successor -> {
                for (ColumnId bearer : dropped.bearers()) {
                    if (bearer.equals(successor) || !table.has(bearer)) {
                        successions.put(bearer.value(), new Succession(successor.value(), dropped.droppedAt()));
                    }
                }
            });
        }
        return new DroppedCells(absent, successions);
    }

    PartitionSource removeFrom(PartitionSource stored) {
        return absent.isEmpty() && successions.isEmpty() ? stored : stored.map(this);
    }

    @Override
    public Row apply(Row row) {
        return (successions.isEmpty() ? row : inherited(row)).retain(column -> !absent.contains(column));
    }

    private Row inherited(Row row) {
        Row.Builder changed = Row.builder(row.clustering()).add(row.retain(column -> !successions.containsKey(column)));
        for (Cell cell : row.cells()) {
            Succession next = successions.get(cell.column());
            if (next != null && cell.timestamp() > next.droppedAt()) {
                changed.add(new Cell(next.column(), cell.path(), cell.kind(), cell.liveness(), cell.value()));
            }
        }
        row.collectionDeletions().forEach((column, deletion) -> {
            Succession next = successions.get(column);
            if (next != null && deletion.timestamp() > next.droppedAt()) {
                changed.deleteCollection(next.column(), deletion);
            }
        });
        return changed.build();
    }
}
