package keywright.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.data.TupleValue;
import com.datastax.oss.driver.api.core.metadata.Node;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.diagnostics.Amounts;
import keywright.diagnostics.Refusal;
import keywright.schema.Table;
import keywright.storage.ByteSize;

/** What nodes know of a table's largest partitions without reading it. Each knows only its own SSTables. */
final class ServerSizes {
    private static final String OF_TABLE = " WHERE keyspace_name = ? AND table_name = ?";
    private static final int MOST_NAMED = 3;

    private final LiveCluster cluster;
    private final Table table;

    ServerSizes(LiveCluster cluster, Table table) {
        this.cluster = cluster;
        this.table = table;
    }

    /** None where the nodes are too old to know, have flushed nothing, or will not tell this user. */
    List<String> sentences() {
        List<Node> nodes = cluster.driver().getMetadata().getNodes().values().stream()
                .filter(node -> node.getOpenConnections() > 0)
                .toList();
        return Stream.concat(largest(nodes).stream(), named(nodes).stream()).toList();
    }

    /** Since 4.0. The figure is the upper edge of a histogram's bucket, rounded up to a mebibyte. */
    private Optional<String> largest(List<Node> nodes) {
        return ask(nodes, "SELECT mebibytes FROM system_views.max_partition_size" + OF_TABLE)
                .filter(row -> row.getObject(0) instanceof Long)
                .map(row -> new ByteSize(row.getLong(0) << 20))
                .max(Comparator.naturalOrder())
                .filter(size -> size.exceeds(ByteSize.ZERO))
                .map(size -> "The table's largest partition has up to " + size
                        + " in one SSTable, by the system_views of " + Amounts.count(nodes.size(), "node") + ".");
    }

    /** Since 4.1. A full repair finds them, and a node writes them down within the hour. */
    private Optional<String> named(List<Node> nodes) {
        Map<String, Long> sizes = new HashMap<>();
        ask(nodes, "SELECT top FROM system.top_partitions" + OF_TABLE + " AND top_type = 'SIZES'")
                .flatMap(row -> requireNonNull(row.getList(0, TupleValue.class)).stream())
                .forEach(partition -> sizes.merge(partition.getString(0), partition.getLong(1), Math::max));
        String list = sizes.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_NAMED)
                .map(partition -> partition.getKey() + " (" + new ByteSize(partition.getValue()) + ")")
                .collect(joining(", "));
        return sizes.isEmpty()
                ? Optional.empty()
                : Optional.of("The last full repair found these largest: " + list + ".");
    }

    private Stream<Row> ask(List<Node> nodes, String cql) {
        SimpleStatement read = SimpleStatement.newInstance(
                cql, table.keyspace().text(), table.name().text());
        return nodes.stream().flatMap(node -> {
            try {
                return cluster.rows(read.setNode(node)).stream();
            } catch (Refusal unknownThere) {
                return Stream.empty();
            }
        });
    }
}
