package keywright.analysis.ring;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.storage.ByteSize;
import org.jspecify.annotations.Nullable;

/**
 * The machines that a design will run on. A part that is left out, or zero, takes its default.
 *
 * @param datacenters empty when the user has not described them: see {@link #serving}
 * @param vnodes the tokens of each node, Cassandra's {@code num_tokens}
 * @param members the nodes of a cluster that exists, with their own tokens; empty for one that is only planned
 */
public record Cluster(List<Datacenter> datacenters, int vnodes, List<LiveNode> members) {
    /** A cluster that nobody has described: it has the datacenters that each keyspace asks for. */
    public static final Cluster DEFAULT = new Cluster(List.of(), 0);

    private static final String DEFAULT_DATACENTER = "datacenter1";
    private static final int DEFAULT_NODES = 6;
    private static final int DEFAULT_VNODES = 16;
    private static final int MAX_VNODES = 256;
    private static final int MAX_NODES = 2_000;

    /**
     * Nodes in one place, dealt in turn to its racks.
     *
     * @param diskPerNode the space that each has for data; null if it is not known
     */
    public record Datacenter(
            String name, int nodes, int racks, @Nullable ByteSize diskPerNode) {
        public Datacenter(String name, int nodes, int racks) {
            this(name, nodes, racks, null);
        }

        public Datacenter withDisk(@Nullable ByteSize disk) {
            return new Datacenter(name, nodes, racks, disk);
        }

        public Datacenter {
            if (diskPerNode != null && diskPerNode.bytes() <= 0) {
                throw new Refusal(ErrorCode.INVALID_INPUT, "A node's disk must be larger than 0.", "Write it as 2TB.");
            }
            name = Objects.requireNonNullElse(name, DEFAULT_DATACENTER);
            nodes = nodes == 0 ? DEFAULT_NODES : nodes;
            racks = racks == 0 ? 1 : racks;
            if (nodes < 0 || nodes > MAX_NODES) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT,
                        "Datacenter " + name + " cannot have " + nodes + " nodes.",
                        "Give it from 1 to " + MAX_NODES + ".");
            }
            if (racks < 0 || racks > nodes) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT,
                        "Datacenter " + name + " cannot have " + racks + " racks.",
                        "Give it from 1 to " + nodes + ", so that each rack has a node.");
            }
        }
    }

    public Cluster {
        datacenters = List.copyOf(Objects.requireNonNullElse(datacenters, List.of()));
        members = List.copyOf(Objects.requireNonNullElse(members, List.of()));
        if (!members.isEmpty()) {
            datacenters = datacentersOf(members, datacenters);
            vnodes = Math.min(MAX_VNODES, LiveNode.mostTokens(members));
        }
        vnodes = vnodes == 0 ? DEFAULT_VNODES : vnodes;
        if (vnodes < 0 || vnodes > MAX_VNODES) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "A node cannot have " + vnodes + " vnodes.",
                    "Give it from 1 to " + MAX_VNODES + ".");
        }
        if (datacenters.stream().map(Datacenter::name).distinct().count() < datacenters.size()) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "Two datacenters have the same name.", "Rename one of them.");
        }
    }

    /** A cluster that is only planned. */
    public Cluster(List<Datacenter> datacenters, int vnodes) {
        this(datacenters, vnodes, List.of());
    }

    /** A cluster that exists. */
    public static Cluster of(List<LiveNode> members) {
        return new Cluster(List.of(), 0, members);
    }

    private static List<Datacenter> datacentersOf(List<LiveNode> members, List<Datacenter> stated) {
        List<Datacenter> found = LiveNode.datacenters(members);
        if (!stated.isEmpty() && !shapes(stated).equals(shapes(found))) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "The datacenters do not agree with the members that are listed.",
                    "Remove the members to plan a cluster of another shape.");
        }
        return found.stream()
                .map(shape -> stated.stream()
                        .filter(same -> same.name().equals(shape.name()))
                        .findFirst()
                        .orElse(shape))
                .toList();
    }

    private static Set<Datacenter> shapes(List<Datacenter> datacenters) {
        return datacenters.stream().map(datacenter -> datacenter.withDisk(null)).collect(toSet());
    }

    /** This cluster with its own tokens if it has this shape already, and otherwise a planned one. */
    public Cluster reshaped(List<Datacenter> newDatacenters, int newVnodes) {
        boolean same = shapes(datacenters).equals(shapes(newDatacenters)) && vnodes == newVnodes;
        return new Cluster(newDatacenters, newVnodes, same ? members : List.of());
    }

    /** Whether the user has said what the datacenters are. If not, every figure about nodes is an assumption. */
    public boolean described() {
        return !datacenters.isEmpty();
    }

    /** This cluster if it is described; otherwise six nodes in each datacenter that the replication names. */
    public Cluster serving(Replication replication) {
        return described() ? this : withNodes(DEFAULT_NODES, replication);
    }

    /** This cluster's datacenters if it is described, and otherwise those that serve a schema's keyspaces. */
    public List<Datacenter> datacentersFor(Schema schema) {
        return described()
                ? datacenters
                : schema.keyspaces().stream()
                        .flatMap(keyspace -> serving(keyspace.replication()).datacenters().stream())
                        .distinct()
                        .toList();
    }

    /** This many nodes in each datacenter: in this cluster's or, if it has none, in those of the replication. */
    public Cluster withNodes(int nodes, Replication replication) {
        List<Datacenter> resized = described()
                ? datacenters.stream()
                        .map(old -> new Datacenter(old.name(), nodes, Math.min(old.racks(), nodes), old.diskPerNode()))
                        .toList()
                : namesIn(replication).stream()
                        .map(name -> new Datacenter(name, nodes, 1))
                        .toList();
        return reshaped(resized, vnodes);
    }

    public int nodeCount() {
        return datacenters.stream().mapToInt(Datacenter::nodes).sum();
    }

    private static List<String> namesIn(Replication replication) {
        if (replication instanceof Replication.NetworkTopology topology
                && !topology.datacenters().isEmpty()) {
            return topology.datacenters();
        }
        return List.of(DEFAULT_DATACENTER);
    }
}
