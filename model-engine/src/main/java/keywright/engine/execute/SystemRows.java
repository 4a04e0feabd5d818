package keywright.engine.execute;

import java.util.Map;
import keywright.engine.rows.Cells;
import keywright.engine.system.NodeRows;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.storage.Bytes;
import keywright.storage.store.Liveness;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Row;

/** Sorts the rows of a system table as a table would. */
final class SystemRows {
    private SystemRows() {}

    static PartitionSource of(NodeRows node, Table table) {
        DerivedRows rows = new DerivedRows(table);
        for (Map<ColumnId, Bytes> values : node.of(table)) {
            rows.add(column -> values.get(column.id()), row -> addCells(table, values, row));
        }
        return rows.build();
    }

    private static void addCells(Table table, Map<ColumnId, Bytes> values, Row.Builder row) {
        for (Column column : table.valueColumns()) {
            Bytes value = values.get(column.id());
            if (value != null) {
                Cells.of(column.id().value(), column.type(), value, Liveness.of(0))
                        .forEach(row::add);
            }
        }
    }
}
