package keywright.language.schema;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** How many copies of each partition a keyspace keeps, and where. */
public sealed interface Replication {
    /** The keyspace's option that states it. */
    String OPTION = "replication";

    /** The option that gives a factor without naming a datacenter. */
    String FACTOR = "replication_factor";

    /** The strategy's class, without its package. */
    String strategy();

    /** The options that follow the class in CQL. */
    SortedMap<String, Integer> factors();

    /** SimpleStrategy: the next nodes on the ring, whatever their datacenter or rack. */
    record Simple(int factor) implements Replication {
        @Override
        public String strategy() {
            return "SimpleStrategy";
        }

        @Override
        public SortedMap<String, Integer> factors() {
            return new TreeMap<>(Map.of(FACTOR, factor));
        }
    }

    /**
     * NetworkTopologyStrategy: a factor for each datacenter, by name. The key {@link #FACTOR} stands for every
     * datacenter that is not named; a server expands it at once, but a design has no datacenters to expand it to.
     */
    record NetworkTopology(SortedMap<String, Integer> factors) implements Replication {
        public NetworkTopology {
            factors = Collections.unmodifiableSortedMap(new TreeMap<>(factors));
        }

        public static NetworkTopology everywhere(int factor) {
            return new NetworkTopology(new TreeMap<>(Map.of(FACTOR, factor)));
        }

        @Override
        public String strategy() {
            return "NetworkTopologyStrategy";
        }

        /** The datacenters that it names. */
        public List<String> datacenters() {
            return Catalog.without(List.copyOf(factors.keySet()), FACTOR::equals);
        }

        public int factorIn(String datacenter) {
            return factors.getOrDefault(datacenter, factors.getOrDefault(FACTOR, 0));
        }
    }
}
