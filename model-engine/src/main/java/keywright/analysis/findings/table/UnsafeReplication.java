package keywright.analysis.findings.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.ring.Cluster;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Replication;

/**
 * The copies that a keyspace asks for do not suit the cluster, or deleted data may come back. What concerns a whole
 * keyspace is reported once, on its first table.
 */
public final class UnsafeReplication implements TableCheck {
    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        List<Verdict> verdicts = new ArrayList<>();
        String keyspace = "Keyspace " + facts.keyspace().name();
        Replication replication = facts.keyspace().replication();
        if (facts.keyspace().isFirstTable() && facts.cluster().described()) {
            singleReplica(keyspace, replication, facts.cluster()).ifPresent(verdicts::add);
            if (replication instanceof Replication.NetworkTopology topology) {
                verdicts.addAll(ofDatacenters(keyspace, topology, facts.cluster()));
            } else if (replication instanceof Replication.Simple simple) {
                verdicts.addAll(ofSimpleStrategy(keyspace, simple, facts.cluster()));
            }
        }
        ShortGrace.judge(facts, limits)
                .filter(verdict -> verdict.severity() == Severity.WARNING
                        || facts.table().options().gcGraceSeconds() > 0)
                .ifPresent(verdicts::add);
        return verdicts;
    }

    /** One replica is how a schema is written for a laptop, so it counts only on a described cluster. */
    private static Optional<Verdict> singleReplica(String keyspace, Replication replication, Cluster cluster) {
        int copies = replication instanceof Replication.NetworkTopology topology
                        && topology.factors().containsKey(Replication.FACTOR)
                ? cluster.datacenters().stream()
                        .mapToInt(datacenter -> topology.factorIn(datacenter.name()))
                        .sum()
                : replication.factors().values().stream()
                        .mapToInt(Integer::intValue)
                        .sum();
        if (copies == 1 && cluster.nodeCount() > 1) {
            return Optional.of(new Verdict(
                            Severity.WARNING,
                            "A single replica",
                            keyspace + " keeps one copy on a cluster of " + Amounts.count(cluster.nodeCount(), "node")
                                    + ". While a node is down its rows cannot be reached, and if its disk fails they are lost.",
                            "Give it three replicas in each datacenter, and repair it.")
                    .withoutFix());
        }
        return Optional.empty();
    }

    private static List<Verdict> ofSimpleStrategy(String keyspace, Replication.Simple simple, Cluster cluster) {
        List<Verdict> verdicts = new ArrayList<>();
        tooFewNodes(keyspace, simple.factor(), "the cluster", cluster.nodeCount())
                .ifPresent(verdicts::add);
        int datacenters = cluster.datacenters().size();
        if (datacenters > 1) {
            verdicts.add(new Verdict(
                    Severity.WARNING,
                    "SimpleStrategy on " + datacenters + " datacenters",
                    keyspace + " uses SimpleStrategy, which ignores datacenters and racks: a datacenter may hold no"
                            + " copy of a partition, and local reads of it fail.",
                    "Use NetworkTopologyStrategy, with a factor for each datacenter.",
                    datacenters));
        }
        return verdicts;
    }

    private static List<Verdict> ofDatacenters(String keyspace, Replication.NetworkTopology topology, Cluster cluster) {
        List<Verdict> verdicts = new ArrayList<>();
        List<String> known =
                cluster.datacenters().stream().map(Cluster.Datacenter::name).toList();
        for (String name : topology.datacenters()) {
            if (!known.contains(name) && topology.factorIn(name) > 0) {
                verdicts.add(new Verdict(
                        Severity.ERROR,
                        "No datacenter " + name,
                        keyspace + " asks for copies in " + name + ", but the cluster has only "
                                + String.join(", ", known) + ".",
                        "Spell the name as the cluster does, letter case included.",
                        1));
            }
        }
        for (Cluster.Datacenter datacenter : cluster.datacenters()) {
            tooFewNodes(keyspace, topology.factorIn(datacenter.name()), datacenter.name(), datacenter.nodes())
                    .ifPresent(verdicts::add);
        }
        return verdicts;
    }

    private static Optional<Verdict> tooFewNodes(String keyspace, int factor, String place, int nodes) {
        if (factor <= nodes) {
            return Optional.empty();
        }
        boolean noQuorum = factor / 2 + 1 > nodes;
        return Optional.of(new Verdict(
                noQuorum ? Severity.ERROR : Severity.WARNING,
                "More copies than nodes",
                keyspace + " asks for " + factor + " copies, but " + place + " has " + Amounts.count(nodes, "node")
                        + (noQuorum ? ", so no quorum can ever be reached." : ", so some copies will not exist."),
                "Lower the replication factor, or add nodes.",
                (double) factor / nodes));
    }
}
