package keywright.analysis.findings.statement;

import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.findings.workload.KeyPattern;
import keywright.analysis.findings.workload.TableWrites.Peer;
import keywright.analysis.findings.workload.WriteShape;
import keywright.analysis.findings.workload.WriteShape.Effect;
import keywright.analysis.findings.workload.WriteShape.Expiry;
import keywright.analysis.findings.workload.WriteShape.Shaped;
import keywright.language.schema.Table;

/** Each value has its own TTL, so one that an UPDATE writes without any keeps alive a row that was meant to expire. */
public final class UpdateOutlivesTtl implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts.judgeWrites(write -> judge(write, facts));
    }

    /** A table that also takes inserts without a TTL is meant to keep some of its rows. */
    private static Optional<Verdict> judge(Shaped write, StatementFacts facts) {
        WriteShape update = write.shape();
        if (update.effect() != Effect.UPDATE || update.expiry() != Expiry.NEVER || update.onlyStatic()) {
            return Optional.empty();
        }
        Table table = write.plan().table();
        List<Peer> inserts = facts.writesTo(table)
                .reaching(KeyPattern.of(write.plan()), other -> other.effect() == Effect.INSERT && !other.onlyStatic())
                .toList();
        if (inserts.isEmpty()
                || inserts.stream().anyMatch(insert -> insert.shape().expiry() == Expiry.NEVER)) {
            return Optional.empty();
        }
        boolean leavesNulls = inserts.stream()
                .anyMatch(insert -> !update.changed().containsAll(insert.shape().changed()));
        return Optional.of(new Verdict(
                        leavesNulls ? Severity.WARNING : Severity.INFO,
                        "An update outlives the TTL of " + table.name(),
                        "Rows of " + table.name() + " are inserted with a TTL, at "
                                + inserts.get(0).place() + ", and this UPDATE has none."
                                + " What it writes never expires, so the row stays for ever"
                                + (leavesNulls ? ", with nulls in its other columns." : "."),
                        "Give the UPDATE a TTL: the one that is left, which ttl() tells, or a new one for all columns.")
                .asShared());
    }
}
