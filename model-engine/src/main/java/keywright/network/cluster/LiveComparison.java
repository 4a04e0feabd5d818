package keywright.network.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.metadata.Node;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import keywright.advice.migration.Migration;
import keywright.advice.migration.ServerFeature;
import keywright.advice.migration.ServerProfile;
import keywright.design.project.Project;
import keywright.language.schema.Schema;

/** Compares a cluster with a design, knowing beforehand what its nodes would refuse. */
public final class LiveComparison {
    private static final SimpleStatement SETTINGS =
            SimpleStatement.newInstance("SELECT name, value FROM system_views.settings");

    private LiveComparison() {}

    /** For the design's keyspaces only. */
    public static Migration migrationTo(Project design, LiveCluster cluster) {
        Schema live = Pull.counterpartOf(cluster, design.schema()).schema();
        return Migration.onCluster(live, profile(cluster, live), design);
    }

    private static ServerProfile profile(LiveCluster cluster, Schema live) {
        Collection<Node> nodes = cluster.driver().getMetadata().getNodes().values();
        List<Map<String, String>> settings = cluster.rowsOfEachNode(SETTINGS).stream()
                .map(LiveComparison::byName)
                .toList();
        Set<ServerFeature> evident = ServerProfile.holding(live).features();
        return new ServerProfile(
                Stream.of(ServerFeature.values())
                        .filter(feature -> feature.existsIn(Topology.oldestVersion(cluster)))
                        // Servers before 4.0 show no settings, and others only to a user who may read them.
                        .filter(feature -> settings.isEmpty()
                                ? evident.contains(feature)
                                : settings.stream().allMatch(feature::isOn))
                        .collect(toSet()),
                nodes.stream().map(Node::getDatacenter).filter(Objects::nonNull).collect(toSet()));
    }

    private static Map<String, String> byName(List<Row> settings) {
        return settings.stream()
                .filter(row -> !row.isNull(1))
                .collect(toMap(row -> requireNonNull(row.getString(0)), row -> requireNonNull(row.getString(1))));
    }
}
