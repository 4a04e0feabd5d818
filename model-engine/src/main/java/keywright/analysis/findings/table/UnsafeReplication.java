package keywright.analysis.findings.table;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.partition.Retention;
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
        boolean first = facts.keyspace().tables().stream()
                .filter(table -> !table.isDraft())
                .findFirst()
                .filter(table -> table.id().equals(facts.table().id()))
                .isPresent();
        if (first && facts.cluster().described()) {
            String keyspace = "Keyspace " + facts.keyspace().name();
            Replication replication = facts.keyspace().replication();
            if (replication instanceof Replication.NetworkTopology topology) {
                verdicts.addAll(ofDatacenters(keyspace, topology, facts.cluster()));
            } else if (replication instanceof Replication.Simple simple) {
                verdicts.addAll(ofSimpleStrategy(keyspace, simple, facts.cluster()));
            }
        }
        shortGrace(facts, limits).ifPresent(verdicts::add);
        return verdicts;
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

    private static Optional<Verdict> shortGrace(TableFacts facts, Thresholds limits) {
        Duration grace = Duration.ofSeconds(facts.table().options().gcGraceSeconds());
        Duration repair = Duration.ofSeconds(Math.round(
                limits.get(Threshold.REPAIR_INTERVAL_DAYS) * Duration.ofDays(1).toSeconds()));
        boolean deletes =
                facts.load().deletes() != null || !facts.use().deletions().isEmpty();
        boolean expiresOnly = !deletes
                && (Retention.of(facts.table(), facts.load()).isPresent()
                        || facts.use().setsTtlOnEachWrite());
        if (grace.compareTo(repair) >= 0 || expiresOnly) {
            return Optional.empty();
        }
        return Optional.of(new Verdict(
                deletes ? Severity.WARNING : Severity.INFO,
                "Deleted data may come back",
                "Tombstones are kept for " + Amounts.duration(grace) + ", but repair comes only every "
                        + Amounts.duration(repair) + ". " + (deletes ? "A" : "If anything is ever deleted, a")
                        + " replica that misses the delete will bring the data back.",
                "Raise gc_grace_seconds above the repair interval, or repair more often and say so in the limits.",
                (double) repair.toSeconds() / Math.max(1, grace.toSeconds())));
    }
}
