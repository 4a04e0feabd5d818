package keywright.analysis.cost;

import java.util.List;
import keywright.analysis.ring.Cluster;
import keywright.data.model.Consistency;
import keywright.language.schema.Replication;

/**
 * How many replicas a keyspace has in each datacenter of a cluster, and how many of them a consistency level asks.
 *
 * @param factors by datacenter, without those that have none. The client is taken to be in the first.
 * @param localNodes the nodes of that datacenter
 */
public record ReplicaCounts(List<Integer> factors, int localNodes) {
    public static ReplicaCounts of(Replication replication, Cluster cluster) {
        Cluster serving = cluster.serving(replication);
        if (!(replication instanceof Replication.NetworkTopology topology)) {
            int nodes = serving.nodeCount();
            return new ReplicaCounts(List.of(Math.min(nodes, ((Replication.Simple) replication).factor())), nodes);
        }
        List<Cluster.Datacenter> holding = serving.datacenters().stream()
                .filter(datacenter -> topology.factorIn(datacenter.name()) > 0)
                .toList();
        return new ReplicaCounts(
                holding.stream()
                        .map(datacenter -> Math.min(datacenter.nodes(), topology.factorIn(datacenter.name())))
                        .toList(),
                holding.isEmpty() ? 0 : holding.get(0).nodes());
    }

    public int all() {
        return factors.stream().mapToInt(Integer::intValue).sum();
    }

    int local() {
        return factors.isEmpty() ? 0 : factors.get(0);
    }

    /** The replicas that a read at this level asks, if none is slow and all agree. */
    int askedAt(Consistency level) {
        return Math.min(
                all(),
                switch (level) {
                    case ANY, ONE, LOCAL_ONE -> 1;
                    case TWO -> 2;
                    case THREE -> 3;
                    case LOCAL_QUORUM, LOCAL_SERIAL -> quorumOf(local());
                    case QUORUM, SERIAL -> quorumOf(all());
                    case EACH_QUORUM ->
                        factors.stream().mapToInt(ReplicaCounts::quorumOf).sum();
                    case ALL -> all();
                });
    }

    private static int quorumOf(int replicas) {
        return replicas / 2 + 1;
    }
}
