package keywright.analysis.findings.table;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.language.diagnostics.Amounts;

/** Each index of a table adds to the work of every write, flush and compaction. */
public final class ManyIndexes implements TableCheck {
    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        int indexes = facts.table().indexes().size();
        if (indexes <= limits.get(Threshold.TABLE_INDEXES)) {
            return List.of();
        }
        return List.of(new Verdict(
                Severity.WARNING,
                Amounts.count(indexes) + " indexes on one table",
                facts.table().name() + " has " + Amounts.count(indexes)
                        + " indexes. Each adds work to every write, flush and compaction, and takes memory and disk on every node.",
                "Drop those that no query uses, and give the busiest queries tables of their own.",
                indexes));
    }
}
