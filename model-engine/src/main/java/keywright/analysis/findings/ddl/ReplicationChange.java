package keywright.analysis.findings.ddl;

import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Verdict;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.schema.Replication;
import keywright.language.types.Identifier;

/** ALTER KEYSPACE moves no rows. It only changes which nodes are asked for them. */
public final class ReplicationChange implements ChangeCheck {
    @Override
    public List<Verdict> judge(ChangeFacts facts) {
        if (!(facts.statement() instanceof SchemaChange.AlterKeyspace alter)) {
            return List.of();
        }
        Identifier name = alter.name().identifier();
        return facts
                .before()
                .schema()
                .keyspace(name)
                .filter(keyspace -> !keyspace.tables().isEmpty())
                .flatMap(before -> facts.after()
                        .keyspace(name)
                        .flatMap(after -> judge(name, before.replication(), after.replication())))
                .stream()
                .toList();
    }

    private static Optional<Verdict> judge(Identifier keyspace, Replication old, Replication now) {
        String advice =
                "Add replicas one at a time, fill them by repair or rebuild, and only then remove the old ones. 'keywright diff' lists the steps.";
        if (givesUpEveryReplica(old, now)) {
            return Optional.of(new Verdict(
                    Severity.ERROR,
                    "Gives up every replica of " + keyspace,
                    "No datacenter that holds " + keyspace
                            + " keeps a replica. Cassandra moves no rows, so reads fail or find nothing from here on, and a cleanup erases the data.",
                    advice));
        }
        int gained = gained(old, now);
        boolean switches = !old.strategy().equals(now.strategy());
        if (gained == 0 && !switches) {
            return Optional.empty();
        }
        return Optional.of(new Verdict(
                gained > 1 ? Severity.WARNING : Severity.INFO,
                "New replicas of " + keyspace + " start empty",
                "Cassandra moves no rows to the nodes that become replicas of " + keyspace
                        + ". Until a repair, a read at " + (gained > 1 ? "a quorum" : "ONE")
                        + " may ask only those, and find nothing.",
                advice));
    }

    private static boolean givesUpEveryReplica(Replication old, Replication now) {
        return old instanceof Replication.NetworkTopology was
                && now instanceof Replication.NetworkTopology topology
                && !was.factors().containsKey(Replication.FACTOR)
                && was.datacenters().stream().anyMatch(name -> was.factorIn(name) > 0)
                && was.datacenters().stream().noneMatch(name -> was.factorIn(name) > 0 && topology.factorIn(name) > 0);
    }

    /** The most replicas that are added in one place. A new datacenter counts as one, since no client reads there yet. */
    private static int gained(Replication old, Replication now) {
        return now.factors().entrySet().stream()
                .mapToInt(factor -> {
                    int before = old.factors().getOrDefault(factor.getKey(), 0);
                    return before == 0 ? Math.min(1, factor.getValue()) : Math.max(0, factor.getValue() - before);
                })
                .max()
                .orElse(0);
    }
}
