package keywright.analysis.findings.statement;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.engine.plan.AttachedIndexLimit;
import keywright.engine.plan.ColumnOperation;
import keywright.language.expression.CompiledTerm;
import keywright.language.schema.Index;
import keywright.storage.Bytes;

/** A write spells out a value that a storage-attached index will leave out. */
public final class LongIndexedValue implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts.judgeWrites(write -> write.plan().changes().stream()
                .flatMap(
                        change -> write.plan().table().indexesOn(change.column().id()).stream()
                                .filter(index -> isLeftOut(change, index)))
                .findFirst()
                .map(index -> new Verdict(
                                Severity.WARNING,
                                "Too long for the index " + index.name(),
                                AttachedIndexLimit.consequence(index),
                                AttachedIndexLimit.ADVICE)
                        .asShared()));
    }

    private static boolean isLeftOut(ColumnOperation change, Index index) {
        CompiledTerm term = change.value();
        Bytes value = term != null && term.isConstant() && change.addsValue() ? term.constant() : null;
        if (value == null || value.isEmpty() || (!change.part().isWhole() && index.part() == Index.Part.KEYS)) {
            return false;
        }
        int bytes = change.part().isWhole()
                ? AttachedIndexLimit.longestTerm(index, change.column(), value)
                : value.length();
        return AttachedIndexLimit.leavesOut(index, change.column(), bytes);
    }
}
