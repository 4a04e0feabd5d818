package keywright.analysis.findings.statement;

import java.util.List;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.Severity;
import keywright.analysis.findings.Thresholds;
import keywright.analysis.findings.Verdict;

/** A script was written for another version or vendor. The fact is the import's account of what it changed. */
final class NotPortable implements Rule<String> {
    static final String NAME = "not-portable";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Verdict> judge(String change, Thresholds limits) {
        return List.of(new Verdict(Severity.WARNING, "Not for Cassandra 5.0", change, "", 1));
    }
}
