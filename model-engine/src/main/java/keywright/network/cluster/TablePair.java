package keywright.network.cluster;

import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.advice.migration.KeyChange;
import keywright.data.dataset.Origin;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/**
 * A live table and the one that replaces it.
 *
 * @param origins how the new table's columns are filled from the old one's; any other takes its namesake
 */
public record TablePair(TableName from, TableName to, Map<Identifier, Origin> origins) {
    /** A table on a cluster. */
    public record TableName(Identifier keyspace, Identifier table) {
        public static TableName of(Table table) {
            return new TableName(table.keyspace(), table.name());
        }

        @Override
        public String toString() {
            return keyspace + "." + table;
        }
    }

    public TablePair {
        origins = Map.copyOf(origins);
        if (from.equals(to)) {
            throw new Refusal(ErrorCode.INVALID_INPUT, from + " cannot replace itself.", "Name two tables.");
        }
    }

    public static TablePair of(KeyChange change) {
        return new TablePair(TableName.of(change.before()), TableName.of(change.after()), change.fillings());
    }

    /** Between the tables as the cluster defines them. Throws a {@link Refusal} if their rows cannot be copied truly. */
    RowMapping mappingOn(LiveCluster cluster) {
        return new RowMapping(copyable(cluster, from), copyable(cluster, to), origins);
    }

    private static Table copyable(LiveCluster cluster, TableName name) {
        Table table = Pull.table(cluster, name);
        if (table.isView()) {
            throw new Refusal(ErrorCode.WRONG_OBJECT_KIND, name + " is a view, which Cassandra fills by itself.", "");
        }
        if (table.hasCounters()) {
            throw new Refusal(
                    ErrorCode.NOT_SUPPORTED,
                    name + " has counters, which have no write time and cannot be copied beside other writes.",
                    "Pause the writes, and add each counter to the new table once.");
        }
        if (table.columns().stream().anyMatch(column -> column.type().isMultiCell())
                && Topology.oldestVersion(cluster) < 5) {
            throw new Refusal(
                    ErrorCode.NOT_SUPPORTED,
                    name + " has a collection or a user type that is not frozen.",
                    "Only Cassandra 5.0 tells the write times of its cells.");
        }
        if (table.columns().stream().anyMatch(column -> column.mask() != null) && !mayUnmask(cluster, name)) {
            throw new Refusal(
                    ErrorCode.REFUSED_BY_CLUSTER,
                    name + " has masked columns, so this user would read their masks in place of their values.",
                    "Grant the user UNMASK on it.");
        }
        return table;
    }

    private static boolean mayUnmask(LiveCluster cluster, TableName name) {
        String user = cluster.connection().user();
        if (user == null) {
            return true;
        }
        String of = " OF " + SchemaCql.string(user);
        return listed(cluster, "LIST ROLES" + of).stream().anyMatch(role -> role.getBoolean("super"))
                || !listed(cluster, "LIST UNMASK ON TABLE " + name + of).isEmpty();
    }

    private static List<Row> listed(LiveCluster cluster, String cql) {
        Optional<List<Row>> rows = cluster.rowsIfAnswered(SimpleStatement.newInstance(cql));
        return rows.orElse(List.of());
    }
}
