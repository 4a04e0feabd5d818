package keywright.analysis.findings.statement;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.findings.workload.WriteShape;
import keywright.engine.plan.ColumnOperation;
import keywright.language.schema.Table;
import keywright.language.types.ListType;

/** Each element that is written to a list gets a new position, so a write that is sent again is stored again. */
public final class ListAppend implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts.judgeWrites(write -> write.plan().changes().stream()
                .filter(change -> !write.shape().conditional() && repeats(change, write.shape()))
                .findFirst()
                .map(change -> verdict(change, write.plan().table())));
    }

    /** Setting a whole list deletes what is older than the write, which a retry with the same timestamp is not. */
    private static boolean repeats(ColumnOperation change, WriteShape write) {
        return change.column().type() instanceof ListType
                && change.addsValue()
                && (change.kind() != ColumnOperation.Kind.SET
                        || (change.rewritesCollection() && write.timestamp() != WriteShape.Timestamp.CLOCK));
    }

    private static Verdict verdict(ColumnOperation change, Table table) {
        return new Verdict(
                        Severity.INFO,
                        "A retry repeats elements of " + change.column().name(),
                        (change.rewritesCollection() ? "With USING TIMESTAMP, setting" : "Adding to") + " the list "
                                + table.name() + "." + change.column().name()
                                + " is not safe to repeat: if the write times out and is sent again, its elements may be stored twice.",
                        "Use a set, a map keyed by a timeuuid that the client makes, or a row for each element.")
                .asShared();
    }
}
