package keywright.analysis.findings.statement;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.engine.plan.ReadPlan;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.Refusal;

/** Cassandra refuses the read only while paging is on, which the caller can change. */
public final class UnpageableRead implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        try {
            facts.read().filter(read -> facts.client().paged()).ifPresent(ReadPlan::checkPageable);
            return List.of();
        } catch (Refusal refusal) {
            Diagnostic reason = refusal.diagnostic();
            return List.of(
                    new Verdict(Severity.WARNING, "Refused unless paging is off", reason.problem(), reason.advice())
                            .withoutFix());
        }
    }
}
