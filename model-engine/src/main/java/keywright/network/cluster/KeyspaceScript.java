package keywright.network.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.SchemaCql;
import keywright.language.types.Identifier;

/** The CQL that would create a keyspace as it is on a cluster. */
final class KeyspaceScript {
    private KeyspaceScript() {}

    static String of(LiveCluster cluster, Identifier keyspace) {
        return describe(cluster, keyspace) + triggers(cluster, keyspace);
    }

    private static String describe(LiveCluster cluster, Identifier keyspace) {
        try {
            return cluster.rows("DESCRIBE KEYSPACE " + keyspace).stream()
                    .map(row -> row.getString("create_statement"))
                    .collect(joining("\n"));
        } catch (Refusal refusal) {
            if (refusal.diagnostic().kind() != Diagnostic.Kind.SYNTAX) {
                throw refusal;
            }
            return DriverDescription.of(cluster, keyspace).orElseThrow(() -> refusal);
        }
    }

    /** No description of a keyspace has them. */
    private static String triggers(LiveCluster cluster, Identifier keyspace) {
        String cql = "SELECT table_name, trigger_name, options FROM system_schema.triggers WHERE keyspace_name = ?";
        return cluster.rows(cql, keyspace.text()).stream()
                .map(row -> "\nCREATE TRIGGER %s ON %s.%s USING %s;"
                        .formatted(
                                new Identifier(requireNonNull(row.getString(1))),
                                keyspace,
                                new Identifier(requireNonNull(row.getString(0))),
                                SchemaCql.string(requireNonNull(row.getMap(2, String.class, String.class))
                                        .getOrDefault("class", ""))))
                .collect(joining());
    }
}
