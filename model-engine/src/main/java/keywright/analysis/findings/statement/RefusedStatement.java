package keywright.analysis.findings.statement;

import java.util.List;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.Severity;
import keywright.analysis.findings.Thresholds;
import keywright.analysis.findings.Verdict;
import keywright.language.diagnostics.Diagnostic;

/** Cassandra would refuse the statement. */
final class RefusedStatement implements Rule<Diagnostic> {
    @Override
    public String name() {
        return "refused-statement";
    }

    @Override
    public List<Verdict> judge(Diagnostic diagnostic, Thresholds limits) {
        String title = diagnostic.kind() == Diagnostic.Kind.SYNTAX ? "Not valid CQL" : "Cassandra would refuse it";
        return List.of(new Verdict(Severity.ERROR, title, diagnostic.problem(), diagnostic.advice(), 1));
    }
}
