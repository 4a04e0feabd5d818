package keywright.analysis.findings.table;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Schema;

/** Every table takes memory and background work on every node, even an empty one. */
public final class ManyTables implements SchemaCheck {
    @Override
    public List<Verdict> judge(Schema schema, Thresholds limits) {
        int tables = schema.tables().size();
        if (tables <= limits.get(Threshold.TABLES)) {
            return List.of();
        }
        return List.of(new Verdict(
                Severity.WARNING,
                Amounts.count(tables, "table"),
                "The schema has " + Amounts.count(tables)
                        + " tables and views. Each takes heap on every node, even when it is empty, and slows repairs and schema changes.",
                "Keep tenants or periods in one table, with a column for them in its partition key.",
                tables));
    }
}
