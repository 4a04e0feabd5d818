package keywright.analysis.cost;

import java.util.EnumSet;
import java.util.List;
import keywright.analysis.ring.Cluster;
import keywright.data.model.Consistency;
import keywright.language.schema.Replication;

/**
 * How many replicas a consistency level waits for, for a client in one datacenter.
 *
 * @param local the replication factor there
 * @param all that of each datacenter
 */
public record ReplicaCounts(int local, List<Integer> all) {
    /** One for each datacenter that has replicas. SimpleStrategy knows only one. */
    public static List<ReplicaCounts> of(Replication replication) {
        List<Integer> factors = replication.factors().values().stream()
                .filter(factor -> factor > 0)
                .toList();
        return factors.stream().map(local -> new ReplicaCounts(local, factors)).toList();
    }

    /** For a client in the first datacenter of a cluster that has replicas. None has more replicas than nodes. */
    public static ReplicaCounts in(Replication replication, Cluster cluster) {
        Cluster serving = cluster.serving(replication);
        List<Integer> factors = replication instanceof Replication.NetworkTopology topology
                ? serving.datacenters().stream()
                        .map(datacenter -> Math.min(datacenter.nodes(), topology.factorIn(datacenter.name())))
                        .filter(factor -> factor > 0)
                        .toList()
                : List.of(Math.min(serving.nodeCount(), ((Replication.Simple) replication).factor()));
        return new ReplicaCounts(factors.isEmpty() ? 0 : factors.get(0), factors);
    }

    public int total() {
        return all.stream().mapToInt(Integer::intValue).sum();
    }

    /** At ANY a hint will do, which no read sees. */
    public int needed(Consistency level) {
        return switch (level) {
            case ANY -> 0;
            case ONE, LOCAL_ONE -> 1;
            case TWO -> 2;
            case THREE -> 3;
            case LOCAL_QUORUM, LOCAL_SERIAL -> quorumOf(local);
            case QUORUM, SERIAL -> quorumOf(total());
            case EACH_QUORUM -> all.stream().mapToInt(ReplicaCounts::quorumOf).sum();
            case ALL -> total();
        };
    }

    /** Whether a read is sure to ask a replica that has acknowledged the write. */
    public boolean overlap(Consistency write, Consistency read) {
        boolean inOneDatacenter = isByDatacenter(write) && isByDatacenter(read);
        return inOneDatacenter
                ? neededLocally(write) + neededLocally(read) > local
                : needed(write) + needed(read) > total();
    }

    /** How many replicas can be down without failing the level; below 0 if it can never be met. */
    public int spare(Consistency level) {
        return isByDatacenter(level) ? local - neededLocally(level) : total() - needed(level);
    }

    private int neededLocally(Consistency level) {
        return level == Consistency.EACH_QUORUM ? quorumOf(local) : needed(level);
    }

    private static boolean isByDatacenter(Consistency level) {
        return EnumSet.of(
                        Consistency.LOCAL_ONE,
                        Consistency.LOCAL_QUORUM,
                        Consistency.LOCAL_SERIAL,
                        Consistency.EACH_QUORUM)
                .contains(level);
    }

    private static int quorumOf(int replicas) {
        return replicas / 2 + 1;
    }
}
