package keywright.findings.statement;

import java.util.List;
import keywright.findings.Limits;
import keywright.findings.Rule;
import keywright.findings.Severity;
import keywright.findings.Verdict;

/** A script was written for another version or vendor. The fact is the import's account of what it changed. */
final class NotPortable implements Rule<String> {
    static final String NAME = "not-portable";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Verdict> judge(String change, Limits limits) {
        return List.of(new Verdict(Severity.WARNING, "Not for Cassandra 5.0", change, "", 1));
    }
}
