package keywright.engine.execute;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import keywright.engine.rows.Cells;
import keywright.language.ddl.SystemSchema;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;
import keywright.storage.store.Liveness;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Row;

/** The rows of the tables of {@link SystemKeyspaces}. The node has no peers, and no address. */
final class SystemRows {
    private static final Map<String, String> LOCAL = Map.of(
            "key", "local",
            "bootstrapped", "COMPLETED",
            "cluster_name", "Keywright",
            "cql_version", "3.4.7",
            "data_center", "datacenter1",
            "native_protocol_version", "5",
            "partitioner", "org.apache.cassandra.dht.Murmur3Partitioner",
            "rack", "rack1",
            "release_version", "5.0.9");

    private SystemRows() {}

    static PartitionSource of(Schema schema, Table table) {
        DerivedRows rows = new DerivedRows(table, partition -> true);
        for (Map<ColumnId, Bytes> values : values(schema, table)) {
            rows.add(column -> values.get(column.id()), row -> addCells(table, values, row));
        }
        return rows.build();
    }

    private static List<Map<ColumnId, Bytes>> values(Schema schema, Table table) {
        if (table.keyspace().equals(SystemSchema.KEYSPACE.name())) {
            return SystemSchema.rows(schema, table);
        }
        if (!table.name().text().equals("local")) {
            return List.of();
        }
        Map<ColumnId, Bytes> local = new HashMap<>();
        LOCAL.forEach((name, text) ->
                local.put(table.column(new Identifier(name)).orElseThrow().id(), Bytes.utf8(text)));
        return List.of(local);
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
