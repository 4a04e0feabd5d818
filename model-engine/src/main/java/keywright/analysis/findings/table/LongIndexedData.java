package keywright.analysis.findings.table;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.engine.plan.AttachedIndexLimit;
import keywright.language.schema.Column;
import keywright.language.schema.Index;

/** A column's sample, or its facts, have a value that a storage-attached index will leave out. */
public final class LongIndexedData implements TableCheck {
    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        return facts.table().indexes().stream()
                .filter(index -> hasLongTerm(index, facts.table().column(index.column()), facts))
                .map(index -> new Verdict(
                        Severity.WARNING,
                        "Too long for the index " + index.name(),
                        facts.table().column(index.column()).name() + " has values that are too long to index. "
                                + AttachedIndexLimit.consequence(index),
                        AttachedIndexLimit.ADVICE))
                .toList();
    }

    /** The terms of a collection are its elements, which may all be short. */
    private static boolean hasLongTerm(Index index, Column column, TableFacts facts) {
        return AttachedIndexLimit.leavesOut(index, column, (int) facts.longestValue(column))
                && (index.part() == Index.Part.SIMPLE
                        || facts.sampledValues(column)
                                .anyMatch(value -> AttachedIndexLimit.leavesOut(
                                        index, column, AttachedIndexLimit.longestTerm(index, column, value))));
    }
}
