package keywright.conformance.analysis;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import keywright.analysis.ring.Cluster;
import keywright.analysis.ring.Node;
import keywright.analysis.ring.Ring;
import keywright.analysis.ring.Vnode;
import keywright.conformance.node.CassandraProgram;
import keywright.conformance.node.ScratchFolder;
import keywright.language.schema.Replication;

/** Asks {@link Ring} and Cassandra's own placement classes for the replicas of the same tokens on random rings. */
record ReplicaComparison(int rings, int tokens, List<String> differences) {

    private static final int RANDOM_TOKENS = 20;

    static ReplicaComparison run(int rings, long seed) throws IOException, InterruptedException {
        SplittableRandom random = new SplittableRandom(seed);
        List<String> script = new ArrayList<>();
        List<String> ours = new ArrayList<>();
        for (int index = 0; index < rings; index++) {
            Cluster cluster = cluster(random);
            Replication replication = replication(cluster, random);
            Ring even = Ring.of(cluster, replication);
            Ring ring = random.nextBoolean() ? even : Ring.of(scattered(even, random), replication);
            describe(ring, replication, script);
            for (long token : tokensToAsk(ring, random)) {
                script.add("ask " + token);
                ours.add(ring.replicasOf(token).stream()
                        .map(Node::name)
                        .sorted()
                        .toList()
                        .toString());
            }
        }
        List<String> theirs = askCassandra(script);
        List<String> differences = IntStream.range(0, ours.size())
                .filter(index -> !ours.get(index).equals(theirs.get(index)))
                .mapToObj(index -> "Keywright: " + ours.get(index) + ", Cassandra: " + theirs.get(index))
                .toList();
        return new ReplicaComparison(rings, ours.size(), differences);
    }

    private static Cluster cluster(SplittableRandom random) {
        List<Cluster.Datacenter> datacenters = new ArrayList<>();
        for (String name : List.of("east", "west", "south").subList(0, random.nextInt(1, 4))) {
            int nodes = random.nextInt(1, 13);
            datacenters.add(new Cluster.Datacenter(name, nodes, random.nextInt(1, Math.min(nodes, 5) + 1)));
        }
        return new Cluster(datacenters, random.nextInt(1, 17));
    }

    private static Replication replication(Cluster cluster, SplittableRandom random) {
        if (random.nextInt(4) == 0) {
            return new Replication.Simple(random.nextInt(1, 6));
        }
        TreeMap<String, Integer> factors = new TreeMap<>();
        cluster.datacenters().forEach(datacenter -> factors.put(datacenter.name(), random.nextInt(6)));
        return new Replication.NetworkTopology(factors);
    }

    private static List<Vnode> scattered(Ring ring, SplittableRandom random) {
        return ring.vnodes().stream()
                .map(vnode -> new Vnode(random.nextLong(), vnode.node()))
                .toList();
    }

    private static void describe(Ring ring, Replication replication, List<String> script) {
        script.add("ring");
        for (Vnode vnode : ring.vnodes()) {
            Node node = vnode.node();
            script.add(String.join(
                    " ", "vnode", String.valueOf(vnode.token()), node.name(), node.datacenter(), node.rack()));
        }
        script.add("strategy " + replication.strategy() + " "
                + replication.factors().entrySet().stream()
                        .map(Object::toString)
                        .collect(joining(" ")));
    }

    /** Both sides of each range's end, both ends of the ring, and some more. */
    private static long[] tokensToAsk(Ring ring, SplittableRandom random) {
        LongStream edges =
                ring.vnodes().stream().flatMapToLong(vnode -> LongStream.of(vnode.token(), vnode.token() + 1));
        return LongStream.concat(
                        LongStream.concat(edges, LongStream.of(Long.MIN_VALUE + 1, Long.MAX_VALUE)),
                        random.longs(RANDOM_TOKENS))
                .toArray();
    }

    private static List<String> askCassandra(List<String> script) throws IOException, InterruptedException {
        try (ScratchFolder folder = new ScratchFolder()) {
            return new CassandraProgram(ReplicaComparison.class, "PrintReplicas")
                    .run(
                            "replicas",
                            List.of(Files.write(folder.path().resolve("rings"), script)
                                    .toString()));
        }
    }
}
