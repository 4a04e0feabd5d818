package keywright.network.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.data.TupleValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Table;
import keywright.storage.ByteSize;

/**
 * What nodes know of a table's largest partitions without reading it. Each knows only its own SSTables, and says nothing
 * if it is too old to know, has flushed nothing, or will not tell this user.
 *
 * @param nodes how many answered
 * @param largest since 4.0: the upper edge of a histogram's bucket, rounded up to a mebibyte
 * @param named since 4.1: sizes by key, which a full repair finds and a node writes down within the hour
 */
record ServerSizes(int nodes, Optional<ByteSize> largest, Map<String, ByteSize> named) {
    private static final int MOST_NAMED = 3;

    static ServerSizes of(LiveCluster cluster, Table table) {
        List<List<Row>> maxima =
                cluster.rowsOfEachNode(read("mebibytes FROM system_views.max_partition_size WHERE", table));
        Optional<ByteSize> largest = maxima.stream()
                .flatMap(List::stream)
                .filter(row -> row.getObject(0) instanceof Long)
                .map(row -> new ByteSize(row.getLong(0) << 20))
                .max(Comparator.naturalOrder())
                .filter(size -> size.exceeds(ByteSize.ZERO));
        Map<String, ByteSize> named =
                cluster
                        .rowsOfEachNode(read("top FROM system.top_partitions WHERE top_type = 'SIZES' AND", table))
                        .stream()
                        .flatMap(List::stream)
                        .flatMap(row -> requireNonNull(row.getList(0, TupleValue.class)).stream())
                        .collect(toMap(
                                partition -> requireNonNull(partition.getString(0)),
                                partition -> new ByteSize(partition.getLong(1)),
                                BinaryOperator.maxBy(Comparator.<ByteSize>naturalOrder())));
        return new ServerSizes(maxima.size(), largest, named);
    }

    private static SimpleStatement read(String selection, Table table) {
        return SimpleStatement.newInstance(
                "SELECT " + selection + " keyspace_name = ? AND table_name = ?",
                table.keyspace().text(),
                table.name().text());
    }

    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        largest.ifPresent(size -> sentences.add("The table's largest partition has up to " + size
                + " in one SSTable, by the system_views of " + Amounts.count(nodes, "node") + "."));
        if (!named.isEmpty()) {
            sentences.add(named.entrySet().stream()
                    .sorted(Map.Entry.<String, ByteSize>comparingByValue().reversed())
                    .limit(MOST_NAMED)
                    .map(partition -> partition.getKey() + " (" + partition.getValue() + ")")
                    .collect(joining(", ", "The last full repair found these largest: ", ".")));
        }
        return sentences;
    }
}
