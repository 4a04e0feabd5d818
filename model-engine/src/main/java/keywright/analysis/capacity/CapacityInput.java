package keywright.analysis.capacity;

import static java.util.stream.Collectors.toMap;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import keywright.analysis.cost.ReplicaCounts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.ring.Cluster;
import keywright.data.model.Population;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/**
 * What capacity is worked out from.
 *
 * @param days from launch to the horizon
 * @param growth by how much every rate rises in a year
 */
public record CapacityInput(
        Schema schema,
        Cluster cluster,
        Thresholds limits,
        double days,
        double growth,
        List<TableDisk> tables,
        List<StatementLoad> loads) {
    public List<DatacenterCapacity> needs() {
        return cluster.datacentersFor(schema).stream()
                .map(datacenter -> DatacenterCapacity.of(datacenter, this))
                .toList();
    }

    double grownAtHorizon() {
        return new Population(0, 1, growth, Double.POSITIVE_INFINITY)
                .grownAt(days * (double) Duration.ofDays(1).toSeconds());
    }

    /** SimpleStrategy ignores datacenters, so each gets replicas in proportion to its nodes. */
    double replicasIn(Cluster.Datacenter datacenter, Keyspace keyspace) {
        Cluster serving = cluster.serving(keyspace.replication());
        if (!serving.datacenters().contains(datacenter)) {
            return 0;
        }
        return keyspace.replication() instanceof Replication.NetworkTopology topology
                ? topology.factorIn(datacenter.name())
                : (double) ((Replication.Simple) keyspace.replication()).factor()
                        * datacenter.nodes()
                        / serving.nodeCount();
    }

    /** Of each keyspace, the share of its replicas that a datacenter has. */
    Map<Identifier, Double> sharesIn(Cluster.Datacenter datacenter) {
        List<Cluster.Datacenter> datacenters = cluster.datacentersFor(schema);
        return schema.keyspaces().stream().collect(toMap(Keyspace::name, keyspace -> {
            double all = datacenters.stream()
                    .mapToDouble(each -> replicasIn(each, keyspace))
                    .sum();
            return all == 0 ? 0 : replicasIn(datacenter, keyspace) / all;
        }));
    }

    /** The copies that the whole cluster has of a table. */
    public int replicasOf(Table table) {
        return ReplicaCounts.in(schema.keyspaceOf(table).replication(), cluster).total();
    }
}
