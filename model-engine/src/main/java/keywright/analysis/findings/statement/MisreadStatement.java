package keywright.analysis.findings.statement;

import java.util.List;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.Severity;
import keywright.analysis.findings.Thresholds;
import keywright.analysis.findings.Verdict;

/** Cassandra 5.0 takes the statement, but does not do what it says. */
final class MisreadStatement implements Rule<StatementFacts> {
    @Override
    public String name() {
        return NotPortable.NAME;
    }

    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts.plan().warnings().stream()
                .map(warning -> new Verdict(Severity.WARNING, "Cassandra 5.0 gets this wrong", warning, "", 1))
                .toList();
    }
}
