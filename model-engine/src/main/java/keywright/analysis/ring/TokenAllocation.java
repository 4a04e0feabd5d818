package keywright.analysis.ring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import keywright.analysis.ring.Cluster.Datacenter;

/**
 * Gives tokens to the nodes of a cluster that does not exist yet.
 *
 * <p>Cassandra 5.0 picks each new node's tokens so that replicated ownership stays nearly even. This gives the state
 * that it aims at, so that any imbalance is the key's doing: a datacenter's ring is cut into as many laps as a node has
 * vnodes, and each lap into equal ranges, one for each node. The nodes are shuffled within their racks from lap to lap,
 * so that a node shares its ranges with many others, as real vnodes do; those that start a lap keep
 * their places, so that no node follows itself closely enough to upset the balance.
 */
final class TokenAllocation {
    /** The places at the start of a lap that are never shuffled: enough for a replication factor of 3. */
    private static final int SEAM = 2;

    private static final long SEED = 1;

    private TokenAllocation() {}

    static List<Vnode> allocate(Cluster cluster) {
        List<Vnode> vnodes = new ArrayList<>();
        List<Datacenter> datacenters = cluster.datacenters();
        for (int index = 0; index < datacenters.size(); index++) {
            double phase = (index + 0.5) / datacenters.size();
            vnodes.addAll(allocate(datacenters.get(index), cluster.vnodes(), phase, index));
        }
        return vnodes;
    }

    /** The phase shifts the tokens by part of a range; the offset keeps them apart from any other datacenter's. */
    private static List<Vnode> allocate(Datacenter datacenter, int laps, double phase, int offset) {
        List<Node> lap = new ArrayList<>(nodesOf(datacenter));
        int ranges = laps * lap.size();
        Random random = new Random(SEED);
        List<Vnode> vnodes = new ArrayList<>();
        while (vnodes.size() < ranges) {
            for (Node node : lap) {
                double position = (vnodes.size() + phase) / ranges;
                vnodes.add(new Vnode((long) ((position - 0.5) * 0x1p64) + offset, node));
            }
            shuffleWithinRacks(lap, datacenter.racks(), random);
        }
        return vnodes;
    }

    private static List<Node> nodesOf(Datacenter datacenter) {
        return IntStream.range(0, datacenter.nodes())
                .mapToObj(index -> new Node(
                        datacenter.name() + "-" + (index + 1),
                        datacenter.name(),
                        "rack" + (index % datacenter.racks() + 1)))
                .toList();
    }

    private static void shuffleWithinRacks(List<Node> lap, int racks, Random random) {
        for (int place = SEAM; place < lap.size(); place++) {
            int earlierInRack = (place - SEAM) / racks;
            Collections.swap(lap, place, place - racks * random.nextInt(earlierInRack + 1));
        }
    }
}
