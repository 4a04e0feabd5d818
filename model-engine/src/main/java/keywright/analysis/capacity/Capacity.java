package keywright.analysis.capacity;

import static java.util.Comparator.comparingDouble;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import keywright.analysis.findings.Finding;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.language.schema.Table;

/**
 * What a design needs of its cluster.
 *
 * @param tables largest first
 * @param unsized the tables of whose size nothing is known
 * @param breakages in order of time
 * @param events dearest first
 * @param findings about the cluster
 */
public record Capacity(
        CapacityInput input,
        List<DatacenterCapacity> datacenters,
        List<TableCapacity> tables,
        List<Table> unsized,
        List<Breakage> breakages,
        List<EventCost> events,
        List<Finding> findings) {
    public Duration horizon() {
        return Duration.ofSeconds(
                Math.round(input.days() * (double) Duration.ofDays(1).toSeconds()));
    }

    /** The datacenter that is shortest of nodes. */
    public Optional<DatacenterCapacity> tightest() {
        return datacenters.stream().max(comparingDouble(each -> (double) each.nodesNeeded() / each.nodes()));
    }

    public long nodesNeeded() {
        return datacenters.stream().mapToLong(DatacenterCapacity::nodesNeeded).sum();
    }

    /** Over all replicas, at the horizon. */
    public Estimate bytes() {
        return tables.stream()
                .map(each -> each.bytes().times(input.replicasOf(each.table())))
                .reduce(Estimate::plus)
                .orElse(Estimate.exactly(0, Basis.PROJECTED));
    }

    /** When the first datacenter is full. */
    public OptionalDouble fullOnDay() {
        return datacenters.stream()
                .flatMapToDouble(each -> each.fullOnDay().stream())
                .min();
    }
}
