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
    private static final Identifier SYSTEM = new Identifier("system");

    private static final String TABLES = """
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
            """;

    /** Their tables have negative ids. Loading this class parses their definitions, so test the name first. */
    public static final Schema SCHEMA = new Schema(List.of(SystemSchema.KEYSPACE, system()));

    private SystemKeyspaces() {}

    private static Keyspace system() {
        // No statement may create a table in a system keyspace, so they are made under another name.
        Identifier scratch = new Identifier("scratch");
        Schema schema = Schema.EMPTY.with(new Keyspace(scratch, new Replication.Simple(1), List.of()));
        Ids ids = new Ids(Integer.MIN_VALUE);
        for (ParsedStatement table : Cql.parse(TABLES)) {
            SchemaChange create = (SchemaChange) ((ParsedStatement.Valid) table).statement();
            schema =
                    Ddl.apply(create, new NameResolver(schema, scratch), ids, 0).schema();
        }
        return schema.keyspaces().get(0).withName(SYSTEM);
    }
}
