package keywright.analysis.ring;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import keywright.language.schema.Replication;

/**
 * Chooses the replicas of each range by walking clockwise from its end. SimpleStrategy takes the first distinct nodes.
 * NetworkTopologyStrategy does so in each datacenter, but takes a node from a rack that already has a replica only as
 * often as the factor exceeds the number of racks.
 */
final class ReplicaPlacement {
    private final List<Node> nodes;
    private final int[] nodeOfVnode;

    ReplicaPlacement(List<Node> nodes, List<Vnode> sortedVnodes) {
        this.nodes = nodes;
        Map<Node, Integer> indexes = new HashMap<>();
        nodes.forEach(node -> indexes.put(node, indexes.size()));
        nodeOfVnode = sortedVnodes.stream()
                .mapToInt(vnode -> indexes.getOrDefault(vnode.node(), -1))
                .toArray();
    }

    /** For each range, the indexes of its replicas in the list of nodes. */
    int[][] replicasOfEachRange(Replication replication) {
        List<Quota> quotas = quotas(replication);
        int[][] replicas = new int[nodeOfVnode.length][];
        Arrays.setAll(replicas, range -> replicasOf(range, quotas));
        return replicas;
    }

    private List<Quota> quotas(Replication replication) {
        if (replication instanceof Replication.NetworkTopology topology) {
            return nodes.stream()
                    .map(Node::datacenter)
                    .distinct()
                    .map(datacenter -> datacenterQuota(datacenter, topology.factorIn(datacenter)))
                    .toList();
        }
        int factor = ((Replication.Simple) replication).factor();
        return List.of(new Quota(node -> true, Math.min(factor, nodes.size()), Integer.MAX_VALUE));
    }

    private Quota datacenterQuota(String datacenter, int factor) {
        IntPredicate member = node -> nodes.get(node).datacenter().equals(datacenter);
        List<Node> members = IntStream.range(0, nodes.size())
                .filter(member)
                .mapToObj(nodes::get)
                .toList();
        int racks = (int) members.stream().map(Node::rack).distinct().count();
        return new Quota(member, Math.min(factor, members.size()), factor - racks);
    }

    private int[] replicasOf(int range, List<Quota> quotas) {
        return quotas.stream()
                .flatMapToInt(quota -> Arrays.stream(walk(range, quota)))
                .toArray();
    }

    private int[] walk(int range, Quota quota) {
        int[] chosen = new int[quota.replicas()];
        BitSet nodesTaken = new BitSet();
        Set<String> racksTaken = new HashSet<>();
        int count = 0;
        int rackRepeats = 0;
        for (int step = 0; count < chosen.length; step++) {
            int node = nodeOfVnode[(range + step) % nodeOfVnode.length];
            if (!quota.member().test(node) || nodesTaken.get(node)) {
                continue;
            }
            if (racksTaken.add(nodes.get(node).rack()) || rackRepeats++ < quota.rackRepeats()) {
                nodesTaken.set(node);
                chosen[count++] = node;
            }
        }
        return chosen;
    }

    /** How many replicas to take from among some nodes, and how many of them may share a rack with an earlier one. */
    private record Quota(IntPredicate member, int replicas, int rackRepeats) {}
}
