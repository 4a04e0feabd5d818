package keywright.analysis.findings.statement;

import java.util.List;
import keywright.analysis.findings.check.Check;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;

/** Judges a statement that Cassandra accepts, before it is run or after. */
public interface StatementCheck extends Check {
    List<Verdict> judge(StatementFacts facts, Thresholds limits);
}
