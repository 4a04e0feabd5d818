package keywright.engine.execute;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import keywright.engine.plan.SystemKeyspaces;
import keywright.engine.rows.Cells;
import keywright.engine.system.NodeRows;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.storage.Bytes;
import keywright.storage.store.Liveness;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Row;

/** The system tables under one schema, sorted as any table is. Any thread may read them. */
final class SystemRows {
    private final NodeRows node;
    private final Map<TableId, PartitionSource> kept = new ConcurrentHashMap<>();

    SystemRows(NodeRows node) {
        this.node = node;
    }

    NodeRows node() {
        return node;
    }

    /** Every driver reads the whole schema after each change, so all but the traces are kept. */
    PartitionSource of(Table table) {
        return table.keyspace().equals(SystemKeyspaces.TRACES)
                ? build(table)
                : kept.computeIfAbsent(table.id(), unused -> build(table));
    }

    private PartitionSource build(Table table) {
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
