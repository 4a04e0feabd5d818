package keywright.analysis.findings.table;

import java.util.List;
import keywright.analysis.findings.check.Check;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.language.schema.Schema;

/** Judges all the tables of a schema together. Its findings stand on the last table. */
public interface SchemaCheck extends Check {
    List<Verdict> judge(Schema schema, Thresholds limits);
}
