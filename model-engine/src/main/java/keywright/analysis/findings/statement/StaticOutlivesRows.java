package keywright.analysis.findings.statement;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.findings.workload.WriteShape;
import keywright.analysis.findings.workload.WriteShape.Effect;
import keywright.analysis.findings.workload.WriteShape.Expiry;
import keywright.analysis.findings.workload.WriteShape.Shaped;
import keywright.language.schema.Table;

/** A static value belongs to its partition, and stays when all the rows have expired or been deleted. */
public final class StaticOutlivesRows implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts.judgeWrites(write -> judge(write, facts));
    }

    private static Optional<Verdict> judge(Shaped write, StatementFacts facts) {
        boolean setsStatic = write.plan().changes().stream()
                .anyMatch(change -> change.column().isStatic() && change.addsValue());
        if (!setsStatic || write.shape().expiry() != Expiry.NEVER) {
            return Optional.empty();
        }
        Table table = write.plan().table();
        Set<WriteShape> all = facts.writesTo(table).shapes();
        List<WriteShape> ofRows = all.stream()
                .filter(other -> !other.deletes() && !other.onlyStatic())
                .toList();
        boolean rowsExpire = !ofRows.isEmpty() && ofRows.stream().noneMatch(other -> other.expiry() == Expiry.NEVER);
        boolean rowsDeleted = facts.writesTo(table).has(Effect.DELETE_ROWS);
        boolean cleared = all.stream()
                .anyMatch(
                        other -> other.effect() == Effect.DELETE_PARTITION || (other.deletes() && other.onlyStatic()));
        if (cleared || !(rowsExpire || rowsDeleted)) {
            return Optional.empty();
        }
        return Optional.of(new Verdict(
                        Severity.INFO,
                        "Static values outlive the rows of " + table.name(),
                        "Rows of " + table.name() + (rowsExpire ? " expire" : " are deleted")
                                + ", and its static values stay. A read of an"
                                + " emptied partition then returns one row, with nulls in all its other columns.",
                        "Give the static values a TTL, or delete the whole partition when it is done with.")
                .asShared());
    }
}
