package keywright.engine.plan;

import java.util.List;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.ddl.Ddl;
import keywright.language.ddl.SystemSchema;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;

/** The keyspaces of a server's own that can be read here: its schema, and what drivers ask a node about itself. */
public final class SystemKeyspaces {
    public static final String CQL_VERSION = "3.4.7";
    public static final Identifier TRACES = new Identifier("system_traces");
    public static final Identifier VIRTUAL_SCHEMA = new Identifier("system_virtual_schema");

    private static final String SYSTEM = """
            CREATE TABLE local (key text PRIMARY KEY, bootstrapped text, broadcast_address inet, broadcast_port int,
                cluster_name text, cql_version text, data_center text, gossip_generation int, host_id uuid,
                listen_address inet, listen_port int, native_protocol_version text, partitioner text, rack text,
                release_version text, rpc_address inet, rpc_port int, schema_version uuid, tokens set<text>,
                truncated_at map<uuid, blob>);
            CREATE TABLE peers (peer inet PRIMARY KEY, data_center text, host_id uuid, preferred_ip inet, rack text,
                release_version text, rpc_address inet, schema_version uuid, tokens set<text>);
            CREATE TABLE peers_v2 (peer inet, peer_port int, data_center text, host_id uuid, native_address inet,
                native_port int, preferred_ip inet, preferred_port int, rack text, release_version text,
                schema_version uuid, tokens set<text>, PRIMARY KEY (peer, peer_port));
            CREATE TABLE "IndexInfo" (table_name text, index_name text, value blob, PRIMARY KEY (table_name, index_name));
            CREATE TABLE built_views (keyspace_name text, view_name text, status_replicated boolean,
                PRIMARY KEY (keyspace_name, view_name));
            CREATE TABLE size_estimates (keyspace_name text, table_name text, range_start text, range_end text,
                mean_partition_size bigint, partitions_count bigint,
                PRIMARY KEY (keyspace_name, table_name, range_start, range_end));
            CREATE TABLE table_estimates (keyspace_name text, table_name text, range_type text, range_start text,
                range_end text, mean_partition_size bigint, partitions_count bigint,
                PRIMARY KEY (keyspace_name, table_name, range_type, range_start, range_end));
            """;
    private static final String TRACE_TABLES = """
            CREATE TABLE sessions (session_id uuid PRIMARY KEY, client inet, command text, coordinator inet,
                coordinator_port int, duration int, parameters map<text, text>, request text, started_at timestamp);
            CREATE TABLE events (session_id uuid, event_id timeuuid, activity text, source inet, source_elapsed int,
                source_port int, thread text, PRIMARY KEY (session_id, event_id));
            """;
    private static final String VIRTUAL = """
            CREATE TABLE keyspaces (keyspace_name text PRIMARY KEY);
            CREATE TABLE tables (keyspace_name text, table_name text, comment text, PRIMARY KEY (keyspace_name, table_name));
            CREATE TABLE columns (keyspace_name text, table_name text, column_name text, clustering_order text,
                column_name_bytes blob, kind text, position int, type text,
                PRIMARY KEY (keyspace_name, table_name, column_name));
            """;

    /** Their ids lie above any design's. Loading this class parses their definitions, so test the name first. */
    public static final Schema SCHEMA = define();

    private SystemKeyspaces() {}

    private static Schema define() {
        Ids ids = Ids.after(new Schema(List.of(SystemSchema.KEYSPACE)));
        return new Schema(List.of(
                SystemSchema.KEYSPACE,
                keyspace(new Identifier("system"), SYSTEM, ids),
                keyspace(TRACES, TRACE_TABLES, ids),
                keyspace(VIRTUAL_SCHEMA, VIRTUAL, ids)));
    }

    private static Keyspace keyspace(Identifier name, String tables, Ids ids) {
        // No statement may create a table in a system keyspace, so they are made under another name.
        Identifier scratch = new Identifier("scratch");
        Schema schema = Schema.EMPTY.with(new Keyspace(scratch, new Replication.Simple(1), List.of()));
        for (ParsedStatement table : Cql.parse(tables)) {
            SchemaChange create = (SchemaChange) ((ParsedStatement.Valid) table).statement();
            schema =
                    Ddl.apply(create, new NameResolver(schema, scratch), ids, 0).schema();
        }
        return schema.keyspaces().get(0).withName(name);
    }
}
