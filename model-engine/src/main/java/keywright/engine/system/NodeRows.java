package keywright.engine.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.engine.plan.SystemKeyspaces;
import keywright.language.ddl.SchemaRow;
import keywright.language.ddl.SystemSchema;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.NativeType;
import keywright.language.types.TimeUuids;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * The rows of the system tables. The node has no peers.
 *
 * @param revision changes whenever the schema does
 * @param node null for an engine that no client can reach, which has no address and lists only its users' keyspaces
 */
public record NodeRows(
        Schema schema, long revision, @Nullable LocalNode node) {
    /** The rows of one table, in no order. A column that is null is left out. */
    public List<Map<ColumnId, Bytes>> of(Table table) {
        return switch (table.keyspace().text()) {
            case "system_schema" -> SystemSchema.rows(listed(false), table);
            case "system_virtual_schema" -> SystemSchema.rows(listed(true), table);
            default ->
                rows(table.name().text()).map(row -> row.serializedFor(table)).toList();
        };
    }

    /** The keyspaces that DESCRIBE can name. */
    public Schema describable() {
        return node == null
                ? schema
                : new Schema(Stream.concat(schema.keyspaces().stream(), SystemKeyspaces.SCHEMA.keyspaces().stream())
                        .toList());
    }

    private Schema listed(boolean virtual) {
        return new Schema(describable().keyspaces().stream()
                .filter(keyspace -> keyspace.name().equals(SystemKeyspaces.VIRTUAL_SCHEMA) == virtual)
                .toList());
    }

    private Stream<SchemaRow> rows(String table) {
        return switch (table) {
            case "local" -> Stream.of(local());
            case "IndexInfo" -> schema.tables().stream().flatMap(NodeRows::builtIndexes);
            case "built_views" -> schema.tables().stream().filter(Table::isView).map(NodeRows::builtView);
            case "sessions" -> traces().map(this::session);
            case "events" -> traces().flatMap(this::events);
            default -> Stream.empty();
        };
    }

    private SchemaRow local() {
        SchemaRow row = new SchemaRow()
                .put("key", "local")
                .put("bootstrapped", "COMPLETED")
                .put("cluster_name", "Keywright")
                .put("cql_version", SystemKeyspaces.CQL_VERSION)
                .put("data_center", node == null ? "datacenter1" : node.datacenter())
                .put("native_protocol_version", "5")
                .put("partitioner", "org.apache.cassandra.dht.Murmur3Partitioner")
                .put("rack", "rack1")
                .put("release_version", "5.0.9");
        if (node == null) {
            return row;
        }
        for (String role : List.of("broadcast", "listen", "rpc")) {
            row.put(role + "_address", host())
                    .put(role + "_port", node.address().getPort());
        }
        return row.put("host_id", node.hostId())
                .put("schema_version", UUID.nameUUIDFromBytes((node.hostId() + "/" + revision).getBytes(UTF_8)))
                .putAll(
                        "tokens",
                        node.tokens().stream().map(String::valueOf).sorted().toList());
    }

    /** Cassandra keeps the keyspace in this table's column table_name. */
    private static Stream<SchemaRow> builtIndexes(Table table) {
        return table.indexes().stream()
                .map(index ->
                        new SchemaRow().put("table_name", table.keyspace()).put("index_name", index.name()));
    }

    private static SchemaRow builtView(Table view) {
        return new SchemaRow()
                .put("keyspace_name", view.keyspace())
                .put("view_name", view.name())
                .put("status_replicated", true);
    }

    private Stream<QueryTraces.Traced> traces() {
        return node == null ? Stream.empty() : node.traces().list().stream();
    }

    private SchemaRow session(QueryTraces.Traced trace) {
        return new SchemaRow()
                .put("session_id", trace.id())
                .put("client", host())
                .put("command", "QUERY")
                .put("coordinator", host())
                .put("coordinator_port", port())
                .put("duration", micros(trace))
                .putEntries("parameters", trace.parameters())
                .put("request", trace.request())
                .put("started_at", trace.started().toEpochMilli());
    }

    private Stream<SchemaRow> events(QueryTraces.Traced trace) {
        long end = trace.started().plus(trace.duration()).toEpochMilli();
        long clockSequenceAndNode = trace.id().getLeastSignificantBits();
        return IntStream.range(0, trace.events().size())
                .mapToObj(place -> new SchemaRow()
                        .put("session_id", trace.id())
                        .put("event_id", NativeType.TIMEUUID.display(TimeUuids.of(end, place, clockSequenceAndNode)))
                        .put("activity", trace.events().get(place))
                        .put("source", host())
                        .put("source_elapsed", micros(trace))
                        .put("source_port", port())
                        .put("thread", "keywright"));
    }

    private static long micros(QueryTraces.Traced trace) {
        return Math.min(Integer.MAX_VALUE, TimeUnit.MICROSECONDS.convert(trace.duration()));
    }

    private String host() {
        return requireNonNull(node).address().getAddress().getHostAddress();
    }

    private int port() {
        return requireNonNull(node).address().getPort();
    }
}
