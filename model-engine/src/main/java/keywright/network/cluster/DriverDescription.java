package keywright.network.cluster;

import static java.util.stream.Collectors.joining;

import com.datastax.oss.driver.api.core.CqlIdentifier;
import com.datastax.oss.driver.api.core.metadata.schema.FunctionMetadata;
import com.datastax.oss.driver.api.core.metadata.schema.KeyspaceMetadata;
import com.datastax.oss.driver.api.core.metadata.schema.ViewMetadata;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.language.schema.SchemaCql;
import keywright.language.types.Identifier;

/**
 * A keyspace's CQL as the driver makes it from the schema tables, for servers without DESCRIBE (before Cassandra 4.0).
 * Two faults of that text are mended: a view has no clustering order, and quotes in a function's body are not doubled.
 */
final class DriverDescription {
    private DriverDescription() {}

    static Optional<String> of(LiveCluster cluster, Identifier keyspace) {
        return cluster.await(cluster.driver().refreshSchemaAsync())
                .getKeyspace(CqlIdentifier.fromInternal(keyspace.text()))
                .map(DriverDescription::script);
    }

    private static String script(KeyspaceMetadata keyspace) {
        List<String> statements = new ArrayList<>(List.of(keyspace.describe(true)));
        keyspace.getUserDefinedTypes().values().forEach(type -> statements.add(type.describe(true)));
        keyspace.getFunctions().values().forEach(function -> statements.add(function(function)));
        keyspace.getAggregates().values().forEach(aggregate -> statements.add(aggregate.describe(true)));
        keyspace.getTables().values().forEach(table -> statements.add(table.describeWithChildren(true)));
        keyspace.getViews().values().forEach(view -> statements.add(view(view)));
        return String.join("\n", statements);
    }

    private static String function(FunctionMetadata function) {
        return function.describe(true)
                .replace("AS '" + function.getBody() + "';", "AS " + SchemaCql.string(function.getBody()) + ";");
    }

    /** The driver's text ends in the view's options, and a semicolon. */
    private static String view(ViewMetadata view) {
        String cql = view.describe(true);
        String order = view.getClusteringColumns().entrySet().stream()
                .map(column -> column.getKey().getName().asCql(false) + " " + column.getValue())
                .collect(joining(", "));
        return order.isEmpty() ? cql : cql.substring(0, cql.length() - 1) + " AND CLUSTERING ORDER BY (" + order + ");";
    }
}
