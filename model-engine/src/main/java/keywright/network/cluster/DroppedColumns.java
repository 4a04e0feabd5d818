package keywright.network.cluster;

import static java.util.Objects.requireNonNull;

import com.datastax.oss.driver.api.core.cql.Row;
import java.util.List;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.DroppedColumn;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/** The columns that a cluster's tables once had. DESCRIBE leaves them out, but they decide what ADD accepts. */
record DroppedColumns(List<Row> rows) {
    static DroppedColumns of(LiveCluster cluster) {
        return new DroppedColumns(cluster.rows("SELECT * FROM system_schema.dropped_columns"));
    }

    Keyspace addTo(Keyspace keyspace) {
        Keyspace completed = keyspace;
        for (Row row : rows) {
            Table table = completed.table(name(row, "table_name")).orElse(null);
            if (table != null && !table.isView() && name(row, "keyspace_name").equals(keyspace.name())) {
                completed = completed.withTable(table.withDroppedColumn(column(row, keyspace)));
            }
        }
        return completed;
    }

    /** Dropped at time 0, as in a script: the design holds none of the old cells. */
    private static DroppedColumn column(Row row, Keyspace keyspace) {
        return new DroppedColumn(
                name(row, "column_name"),
                type(requireNonNull(row.getString("type")), keyspace),
                row.getColumnDefinitions().contains("kind") && "static".equals(row.getString("kind")),
                0,
                List.of());
    }

    /** A vendor's own type counts as a blob, as it does in a column that is still there. */
    private static CqlType type(String text, Keyspace keyspace) {
        try {
            return Cql.parseType(text, keyspace);
        } catch (Refusal unknown) {
            return NativeType.BLOB;
        }
    }

    private static Identifier name(Row row, String column) {
        return new Identifier(requireNonNull(row.getString(column)));
    }
}
