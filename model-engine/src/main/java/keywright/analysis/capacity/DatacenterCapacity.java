package keywright.analysis.capacity;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.analysis.ring.Cluster;
import keywright.language.diagnostics.Amounts;
import keywright.language.types.Identifier;
import keywright.storage.ByteSize;

/**
 * What one datacenter needs. Node counts are in whole racks.
 *
 * @param disk that of its fullest node; empty if it holds nothing of known size
 * @param nodesForDisk so that the others can take over the data of one that is lost
 * @param roomToLoseANode whether today's nodes could do that until the horizon
 * @param nodesForPeak so that the others can take the peak while one is down
 * @param peakOperations the replica operations a second of all its nodes, at the highest peak before the horizon
 * @param busiest the statement that causes the most of them
 * @param overloadedOnDay when the peak is more than today's nodes can take with one down
 */
public record DatacenterCapacity(
        Cluster.Datacenter datacenter,
        Optional<NodeDisk> disk,
        Estimate nodesForDisk,
        boolean roomToLoseANode,
        int nodesForPeak,
        double peakOperations,
        Optional<StatementLoad> busiest,
        OptionalDouble overloadedOnDay) {
    /** Stands in where nobody has stated the size of a disk. */
    public static final ByteSize ASSUMED_DISK = ByteSize.megabytes(2_000_000);

    private static final double DAYS_PER_YEAR = 365;

    /** Clients are taken to be spread over the datacenters as the replicas are. */
    static DatacenterCapacity of(Cluster.Datacenter datacenter, CapacityInput input) {
        Optional<NodeDisk> disk = NodeDisk.ofFullest(
                datacenter.name(),
                input.tables(),
                (double) requireNonNullElse(datacenter.diskPerNode(), ASSUMED_DISK)
                        .bytes(),
                Math.min(1, input.limits().share(Threshold.DISK_FILL_PERCENT)),
                input.days());
        double replicas = input.schema().keyspaces().stream()
                .filter(keyspace -> !keyspace.tables().isEmpty())
                .mapToDouble(keyspace -> input.replicasIn(datacenter, keyspace))
                .reduce(1, Math::max);
        // Where there are fewer nodes than replicas, the copies that have no node yet need room too.
        double holders = Math.max(datacenter.nodes(), replicas);
        ToDoubleFunction<ToDoubleFunction<Estimate>> withSpare = end -> withRoomForALoss(
                disk.map(fullest -> fullest.mostNeeded(end)).orElse(0.0) * holders, replicas, datacenter);
        ToDoubleFunction<ToDoubleFunction<Estimate>> forDisk =
                end -> inRacks(Math.max(replicas, withSpare.applyAsDouble(end)), datacenter);
        Map<Identifier, Double> shares = input.sharesIn(datacenter);
        ToDoubleFunction<StatementLoad> here =
                load -> load.peakOperations() * shares.getOrDefault(load.table().keyspace(), 0.0);
        double atLaunch = input.loads().stream().mapToDouble(here).sum();
        double peak = atLaunch * Math.max(1, input.grownAtHorizon());
        double perNode = input.limits().get(Threshold.NODE_OPERATIONS_PER_SECOND);
        double bearable = perNode * Math.max(1, datacenter.nodes() - 1);
        int spare = replicas > 1 || peak > perNode ? 1 : 0;
        return new DatacenterCapacity(
                datacenter,
                disk,
                new Estimate(
                        forDisk.applyAsDouble(Estimate::value),
                        forDisk.applyAsDouble(Estimate::low),
                        forDisk.applyAsDouble(Estimate::high),
                        Basis.PROJECTED),
                withSpare.applyAsDouble(Estimate::value) <= datacenter.nodes(),
                inRacks(Math.max(replicas, peak / perNode + spare), datacenter),
                peak,
                input.loads().stream()
                        .filter(load -> here.applyAsDouble(load) > 0)
                        .max(comparingDouble(here)),
                peak <= bearable
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(
                                atLaunch > bearable
                                        ? 0
                                        : DAYS_PER_YEAR * Math.log(bearable / atLaunch) / Math.log1p(input.growth())));
    }

    /**
     * A lost node's data goes to the others, and only to those of its rack where each rack holds one replica. Nodes that
     * each have room for a whole replica need no spare.
     */
    private static double withRoomForALoss(double nodes, double replicas, Cluster.Datacenter datacenter) {
        if (nodes <= replicas) {
            return nodes;
        }
        return nodes + (datacenter.racks() == replicas ? datacenter.racks() : 1);
    }

    private static int inRacks(double nodes, Cluster.Datacenter datacenter) {
        return (int) (Math.ceil(nodes / datacenter.racks()) * datacenter.racks());
    }

    /** The nodes for the disk, and what else it takes for them to last. */
    String nodesForDiskInWords() {
        return Amounts.count(nodesForDisk.rounded(), "node")
                + disk.flatMap(NodeDisk::tableToSplit)
                        .map(unwieldy -> " and split the partitions of "
                                + unwieldy.table().name())
                        .orElse("");
    }

    public String name() {
        return datacenter.name();
    }

    public int nodes() {
        return datacenter.nodes();
    }

    public long nodesNeeded() {
        return Math.max(nodesForDisk.rounded(), nodesForPeak);
    }

    /** On its fullest node, at the horizon. */
    public ByteSize bytesPerNode() {
        return new ByteSize(Math.round(
                disk.map(fullest -> fullest.bytesOnDay(fullest.horizon())).orElse(0.0)));
    }

    public OptionalDouble fullOnDay() {
        return disk.map(NodeDisk::fullOnDay).orElse(OptionalDouble.empty());
    }
}
