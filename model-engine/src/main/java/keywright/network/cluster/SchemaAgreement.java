package keywright.network.cluster;

import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.metadata.Node;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Waits until every node has the same schema. The driver does that only if it keeps the schema's metadata. Its check asks
 * a single node what it has heard of the others, which just after a change on another is that all still agree. So each
 * connected node is asked here, and hearsay counts only for the others, such as those of another datacenter.
 */
final class SchemaAgreement {
    private static final Duration PAUSE = Duration.ofMillis(100);
    private static final SimpleStatement OWN_VERSION =
            SimpleStatement.newInstance("SELECT schema_version FROM system.local WHERE key = 'local'");

    private SchemaAgreement() {}

    /** What still stands in the way after the connection's timeout, as a sentence; empty as soon as all agree. */
    static Optional<String> await(LiveCluster cluster) {
        return await(cluster, cluster.connection().timeout());
    }

    static Optional<String> await(LiveCluster cluster, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        Optional<String> obstacle = obstacle(cluster);
        while (obstacle.isPresent() && System.nanoTime() - deadline < 0) {
            InterruptibleWaits.pause(PAUSE);
            obstacle = obstacle(cluster);
        }
        return obstacle;
    }

    private static Optional<String> obstacle(LiveCluster cluster) {
        Collection<Node> nodes = cluster.driver().getMetadata().getNodes().values();
        Map<UUID, UUID> heard = nodes.stream().allMatch(LiveCluster::isConnected) ? Map.of() : heardVersions(cluster);
        Set<UUID> versions = new HashSet<>();
        List<String> silent = new ArrayList<>();
        for (Node node : nodes) {
            Optional<UUID> version = LiveCluster.isConnected(node)
                    ? ownVersion(cluster, node)
                    : Optional.ofNullable(node.getHostId()).map(heard::get);
            version.ifPresentOrElse(versions::add, () -> silent.add(Topology.nameOf(node)));
        }
        if (!silent.isEmpty()) {
            return Optional.of("There is no answer from " + String.join(", ", silent) + ".");
        }
        return versions.size() == 1
                ? Optional.empty()
                : Optional.of(
                        "The nodes have different schemas, or one is down. nodetool describecluster shows which.");
    }

    private static Optional<UUID> ownVersion(LiveCluster cluster, Node node) {
        return cluster.rowsIfAnswered(OWN_VERSION.setNode(node))
                .flatMap(rows -> rows.stream().findFirst())
                .map(row -> row.getUuid(0));
    }

    /** By host id. Servers before 4.0 have no {@code peers_v2}. */
    private static Map<UUID, UUID> heardVersions(LiveCluster cluster) {
        Map<UUID, UUID> versions = new HashMap<>();
        for (Row peer :
                peers(cluster, "peers_v2").or(() -> peers(cluster, "peers")).orElse(List.of())) {
            UUID host = peer.getUuid(0);
            UUID version = peer.getUuid(1);
            if (host != null && version != null) {
                versions.put(host, version);
            }
        }
        return versions;
    }

    private static Optional<List<Row>> peers(LiveCluster cluster, String table) {
        return cluster.rowsIfAnswered(
                SimpleStatement.newInstance("SELECT host_id, schema_version FROM system." + table));
    }
}
