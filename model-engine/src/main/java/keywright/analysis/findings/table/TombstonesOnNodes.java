package keywright.analysis.findings.table;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.language.diagnostics.Amounts;
import keywright.text.log.TableStatistics;

/** Nodetool has seen a read of the table step over many tombstones. */
public final class TombstonesOnNodes implements TableCheck {
    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        return facts.onNodes().map(TableStatistics::mostTombstones).stream()
                .filter(most -> most > limits.get(Threshold.TOMBSTONES_WARNING))
                .map(most -> new Verdict(
                                Severity.WARNING,
                                "A read met up to " + Amounts.count(most, "tombstone"),
                                "By nodetool, one read of " + facts.table().name() + " has lately stepped over up to "
                                        + Amounts.count(most, "tombstone") + ".",
                                "Find the read that passes over deleted or expired rows, and let it start after them.",
                                (double) most)
                        .withoutFix())
                .toList();
    }
}
