package keywright.network.cluster;

import static java.util.Objects.requireNonNullElse;

import com.datastax.oss.driver.api.core.Version;
import com.datastax.oss.driver.api.core.metadata.Node;
import com.datastax.oss.driver.api.core.metadata.TokenMap;
import java.net.InetSocketAddress;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.ring.Cluster;
import keywright.analysis.ring.LiveNode;

/** The nodes of a cluster and their tokens, as the driver has them from the system tables. */
final class Topology {
    private Topology() {}

    /** Empty unless the cluster uses Murmur3, the only partitioner whose tokens Keywright works out. */
    static Optional<Cluster> of(LiveCluster cluster) {
        return cluster.driver()
                .getMetadata()
                .getTokenMap()
                .filter(tokens -> tokens.getPartitionerName().endsWith("Murmur3Partitioner"))
                .map(tokens -> Cluster.of(
                        members(cluster.driver().getMetadata().getNodes().values(), tokens)));
    }

    /** The major version of Cassandra on the node that has the oldest. */
    static int oldestVersion(LiveCluster cluster) {
        return cluster.driver().getMetadata().getNodes().values().stream()
                .flatMap(node -> Stream.ofNullable(node.getCassandraVersion()))
                .mapToInt(Version::getMajor)
                .min()
                .orElse(0);
    }

    private static List<LiveNode> members(Collection<Node> nodes, TokenMap tokens) {
        return nodes.stream()
                .filter(node -> !tokens.getTokens(node).isEmpty())
                .map(node -> member(node, tokens))
                .sorted(Comparator.comparing(LiveNode::datacenter).thenComparing(LiveNode::name))
                .toList();
    }

    private static LiveNode member(Node node, TokenMap tokens) {
        return new LiveNode(
                nameOf(node),
                requireNonNullElse(node.getDatacenter(), ""),
                requireNonNullElse(node.getRack(), ""),
                tokens.getTokens(node).stream()
                        .map(tokens::format)
                        .map(Long::valueOf)
                        .toList());
    }

    /** Its own address, which is not that of a tunnel to it. */
    static String nameOf(Node node) {
        InetSocketAddress address = node.getBroadcastRpcAddress()
                .orElseGet(() -> (InetSocketAddress) node.getEndPoint().resolve());
        String host = address.getAddress().getHostAddress();
        return address.getPort() == Connection.DEFAULT_PORT || address.getPort() == 0
                ? host
                : Connection.address(host, address.getPort());
    }
}
