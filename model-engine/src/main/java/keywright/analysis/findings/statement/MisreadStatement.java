package keywright.analysis.findings.statement;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;

/** Cassandra 5.0 takes the statement, but does not do what it says. */
public final class MisreadStatement implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts.plan().warnings().stream()
                .map(warning -> new Verdict(Severity.WARNING, "Cassandra 5.0 gets this wrong", warning, "", 1))
                .toList();
    }
}
