package keywright.analysis.ring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import keywright.language.schema.Replication;

/**
 * The Murmur3 token ring of a cluster, with the replicas of one keyspace. Range {@code i} ends at the token of vnode
 * {@code i}, and starts just after the one before it; the first range wraps around.
 */
public final class Ring {
    private static final double RING_SIZE = 0x1p64;
    private static final int SECTOR_BITS = 13;

    private final List<Node> nodes;
    private final List<Vnode> vnodes;
    private final long[] tokens;
    private final int[][] replicas;

    /** For each node, a number for its datacenter. */
    private final int[] datacenterOf;

    private final int datacenters;
    /** Spares a binary search for each of millions of partitions. */
    private final int[] firstRangeOfSector = new int[1 << SECTOR_BITS];

    private Ring(List<Node> nodes, List<Vnode> vnodes, Replication replication) {
        this.nodes = List.copyOf(nodes);
        this.vnodes =
                vnodes.stream().sorted(Comparator.comparingLong(Vnode::token)).toList();
        this.tokens = this.vnodes.stream().mapToLong(Vnode::token).toArray();
        this.replicas = new ReplicaPlacement(this.nodes, this.vnodes).replicasOfEachRange(replication);
        List<String> names = nodes.stream().map(Node::datacenter).distinct().toList();
        datacenters = names.size();
        datacenterOf = nodes.stream()
                .mapToInt(node -> names.indexOf(node.datacenter()))
                .toArray();
        for (long token : tokens) {
            if (sectorOf(token) + 1 < firstRangeOfSector.length) {
                firstRangeOfSector[sectorOf(token) + 1]++;
            }
        }
        for (int sector = 1; sector < firstRangeOfSector.length; sector++) {
            firstRangeOfSector[sector] += firstRangeOfSector[sector - 1];
        }
    }

    private static int sectorOf(long token) {
        return (int) ((token - Long.MIN_VALUE) >>> (Long.SIZE - SECTOR_BITS));
    }

    /** The ring of a cluster's own tokens or, without them, of tokens spread as evenly as Cassandra aims to. */
    public static Ring of(Cluster cluster, Replication replication) {
        List<Vnode> vnodes = cluster.members().isEmpty()
                ? TokenAllocation.allocate(cluster.serving(replication))
                : cluster.members().stream()
                        .sorted(Comparator.comparing(LiveNode::datacenter))
                        .flatMap(LiveNode::vnodes)
                        .toList();
        return of(vnodes, replication);
    }

    /** The ring of nodes whose tokens are known. */
    public static Ring of(List<Vnode> vnodes, Replication replication) {
        return new Ring(vnodes.stream().map(Vnode::node).distinct().toList(), vnodes, replication);
    }

    /** Datacenter by datacenter. */
    public List<Node> nodes() {
        return nodes;
    }

    /** In the order of their tokens. */
    public List<Vnode> vnodes() {
        return vnodes;
    }

    /** The index of the range that holds a token. */
    public int rangeOf(long token) {
        int range = firstRangeOfSector[sectorOf(token)];
        while (range < tokens.length && tokens[range] < token) {
            range++;
        }
        return range == tokens.length ? 0 : range;
    }

    /** The nodes that hold a token, datacenter by datacenter, each in clockwise order. */
    public List<Node> replicasOf(long token) {
        List<Node> owners = new ArrayList<>();
        for (int node : replicas[rangeOf(token)]) {
            owners.add(nodes.get(node));
        }
        return owners;
    }

    /** Given an amount for each range, what each of the {@link #nodes} gets as a replica of its ranges. */
    public double[] spread(double[] amountOfRange) {
        double[] amountOfNode = new double[nodes.size()];
        for (int range = 0; range < replicas.length; range++) {
            for (int node : replicas[range]) {
                amountOfNode[node] += amountOfRange[range];
            }
        }
        return amountOfNode;
    }

    /** Each node's amount as a multiple of the mean of its datacenter; 0 where that is 0. */
    public double[] relativeToDatacenter(double[] amountOfNode) {
        DoubleSummaryStatistics[] ofDatacenter = new DoubleSummaryStatistics[datacenters];
        Arrays.setAll(ofDatacenter, datacenter -> new DoubleSummaryStatistics());
        for (int node = 0; node < datacenterOf.length; node++) {
            ofDatacenter[datacenterOf[node]].accept(amountOfNode[node]);
        }
        double[] ratios = new double[nodes.size()];
        for (int node = 0; node < ratios.length; node++) {
            double mean = ofDatacenter[datacenterOf[node]].getAverage();
            ratios[node] = mean == 0 ? 0 : amountOfNode[node] / mean;
        }
        return ratios;
    }

    /**
     * The load on each node, {@link #relativeToDatacenter relative to its datacenter}, while one token takes a share of
     * the traffic and the rest is spread evenly.
     */
    public double[] loadWith(long token, double share) {
        double[] traffic = rangeShares();
        Arrays.setAll(traffic, range -> traffic[range] * (1 - share));
        traffic[rangeOf(token)] += share;
        return relativeToDatacenter(spread(traffic));
    }

    /** The share of all tokens that lies in each range. */
    public double[] rangeShares() {
        double[] shares = new double[tokens.length];
        shares[0] = 1;
        for (int range = 1; range < tokens.length; range++) {
            shares[range] = ((double) tokens[range] - (double) tokens[range - 1]) / RING_SIZE;
            shares[0] -= shares[range];
        }
        return shares;
    }
}
