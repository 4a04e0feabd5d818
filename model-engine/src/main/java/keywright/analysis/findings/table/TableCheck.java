package keywright.analysis.findings.table;

import java.util.List;
import keywright.analysis.findings.check.Check;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;

/** Judges a table, with its data or without. */
public interface TableCheck extends Check {
    List<Verdict> judge(TableFacts facts, Thresholds limits);

    /**
     * The same verdicts, for a caller that reads only their severities, titles and figures. A rule whose message is dear
     * to work out may leave it out.
     */
    default List<Verdict> grade(TableFacts facts, Thresholds limits) {
        return judge(facts, limits);
    }
}
