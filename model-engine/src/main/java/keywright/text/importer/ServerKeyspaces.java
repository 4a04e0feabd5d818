package keywright.text.importer;

import java.util.Set;
import keywright.language.schema.Names;
import keywright.language.types.Identifier;

/** The keyspaces that a server makes for itself, which are no part of a design. */
public final class ServerKeyspaces {
    /** Those of Cassandra 6, DSE, ScyllaDB and Amazon Keyspaces. */
    private static final Set<String> FOREIGN = Set.of("""
            system_accord system_cluster_metadata system_metrics \
            dse_insights dse_insights_local dse_leases dse_perf dse_security dse_system dse_system_local solr_admin \
            system_backups system_distributed_everywhere system_replicated_keys \
            system_multiregion_info system_schema_mcs""".split(" "));

    private ServerKeyspaces() {}

    public static boolean include(Identifier keyspace) {
        return Names.isSystemKeyspace(keyspace) || FOREIGN.contains(keyspace.text());
    }
}
