package keywright.analysis.findings.table;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.language.diagnostics.Amounts;

/** A hint lives no longer than its table's grace, so a short grace loses the writes that a node missed. */
public final class GraceAndHints implements TableCheck {
    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        boolean toldAlready = ShortGrace.judge(facts, limits)
                .filter(verdict -> verdict.severity() == Severity.WARNING)
                .isPresent();
        if (toldAlready || facts.table().isView()) {
            return List.of();
        }
        boolean none = facts.table().options().gcGraceSeconds() == 0;
        return ShortGrace.lostHints(facts.table(), limits).stream()
                .map(harm -> new Verdict(
                                none ? Severity.WARNING : Severity.INFO,
                                none ? "No grace, so no hints" : "A short grace drops hints",
                                harm,
                                "Keep gc_grace_seconds at "
                                        + Amounts.count(
                                                ShortGrace.hintWindow(limits).toSeconds()) + " or above.")
                        .asShared())
                .toList();
    }
}
