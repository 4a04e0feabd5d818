package keywright.analysis.findings.statement;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.engine.plan.ReadPlan;

/** A read compares the tokens of keys as if they were in the order of the keys. One such bound is how a scan resumes. */
public final class TokenAsRange implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts
                .read()
                .flatMap(ReadPlan::tokensAsKeys)
                .map(explanation -> new Verdict(
                        Severity.WARNING,
                        "token() compares hashes",
                        explanation,
                        "Put the column in the clustering key, under a bucket, or name the partitions with IN."))
                .stream()
                .toList();
    }
}
