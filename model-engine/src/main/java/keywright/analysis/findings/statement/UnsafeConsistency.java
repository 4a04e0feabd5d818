package keywright.analysis.findings.statement;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.cost.ReplicaCounts;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.findings.workload.KeyPattern;
import keywright.analysis.findings.workload.WriteShape;
import keywright.data.model.Consistency;
import keywright.engine.plan.ReadPlan;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Keyspace;

/** A statement's consistency level does not give what it seems to, or costs more. An unknown level is not judged. */
public final class UnsafeConsistency implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        Consistency level = facts.client().consistency();
        Optional<Keyspace> keyspace = facts.keyspace();
        if (level == null || keyspace.isEmpty()) {
            return List.of();
        }
        List<ReplicaCounts> datacenters = ReplicaCounts.of(keyspace.get().replication());
        return misplaced(level, facts)
                .map(Stream::of)
                .orElseGet(() -> Stream.of(
                                fragile(level, keyspace.get(), datacenters),
                                facts.read().flatMap(read -> stale(read, level, datacenters, facts)),
                                facts.read().filter(read -> level.isSerial()).map(read -> serialRead(level)))
                        .flatMap(Optional::stream))
                .map(Verdict::asShared)
                .toList();
    }

    private static Optional<Verdict> misplaced(Consistency level, StatementFacts facts) {
        boolean reads = facts.read().isPresent();
        if (reads ? level != Consistency.ANY : !level.isSerial()) {
            return Optional.empty();
        }
        return Optional.of(new Verdict(
                Severity.WARNING,
                level + " is no level for a " + (reads ? "read" : "write"),
                "Cassandra refuses a " + (reads ? "read" : "write") + " at " + level + ".",
                reads
                        ? "Read at LOCAL_ONE or above."
                        : "Write at LOCAL_QUORUM or QUORUM, and give " + level + " as the serial level."));
    }

    /** With a single replica every level needs it, which is the keyspace's fault and not the statement's. */
    private static Optional<Verdict> fragile(Consistency level, Keyspace keyspace, List<ReplicaCounts> datacenters) {
        return datacenters.stream()
                .filter(counts -> counts.spare(level) <= 0 && counts.needed(level) > 1)
                .min(Comparator.comparingInt(counts -> counts.spare(level)))
                .map(counts -> new Verdict(
                        Severity.WARNING,
                        counts.spare(level) < 0 ? level + " can never be met" : "One lost node breaks " + level,
                        level + " waits for " + Amounts.count(counts.needed(level), "replica") + " in keyspace "
                                + keyspace.name()
                                + (counts.spare(level) < 0
                                        ? ", which has only " + counts.total() + "."
                                        : ", with none to spare. While a node is down or restarts, the statement fails for all of its partitions."),
                        "Use LOCAL_QUORUM, with three replicas in each datacenter."));
    }

    /** Where both sides wait for one replica, the application has chosen speed over freshness. */
    private static Optional<Verdict> stale(
            ReadPlan read, Consistency level, List<ReplicaCounts> datacenters, StatementFacts facts) {
        return facts.writesTo(read.table())
                .reaching(KeyPattern.of(read.partitions(), read.rows()), write -> mayMiss(level, write, datacenters))
                .map(write -> {
                    Consistency written = requireNonNull(write.shape().consistency());
                    boolean eventual = datacenters.stream()
                            .allMatch(counts -> counts.needed(written) <= 1 && counts.needed(level) <= 1);
                    return new Verdict(
                            eventual ? Severity.INFO : Severity.WARNING,
                            "A read at " + level + " may miss a write at " + written,
                            read.table().name() + " is written at " + written + " (" + write.place()
                                    + "), and read here at " + level
                                    + ". The two need not share a replica, so the read may not see a write that has succeeded.",
                            "Use LOCAL_QUORUM for both, unless stale answers will do.");
                })
                .max(Comparator.comparing(Verdict::severity));
    }

    /** A serial read finishes any transaction before it answers. */
    private static boolean mayMiss(Consistency read, WriteShape write, List<ReplicaCounts> datacenters) {
        Consistency written = write.consistency();
        return written != null
                && !(read.isSerial() && write.conditional())
                && datacenters.stream().anyMatch(counts -> !counts.overlap(written, read));
    }

    private static Verdict serialRead(Consistency level) {
        return new Verdict(
                Severity.INFO,
                "A read at " + level + " runs Paxos",
                "A read at " + level
                        + " takes extra round trips, writes to system.paxos, and competes with the transactions on its partition.",
                "Read at a quorum, unless the read must see a transaction whose outcome is in doubt.");
    }
}
