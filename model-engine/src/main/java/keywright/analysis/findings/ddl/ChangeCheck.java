package keywright.analysis.findings.ddl;

import java.util.List;
import keywright.analysis.findings.check.Check;
import keywright.analysis.findings.check.Verdict;

/** Judges a statement of DDL that Cassandra carries out. */
public interface ChangeCheck extends Check {
    List<Verdict> judge(ChangeFacts facts);
}
