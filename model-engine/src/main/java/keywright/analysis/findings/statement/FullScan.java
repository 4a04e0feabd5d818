package keywright.analysis.findings.statement;

import java.util.List;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.engine.plan.AccessPath;
import keywright.engine.plan.ReadPlan;
import keywright.language.schema.Column;
import keywright.language.schema.Table;

/** A read names no partition and uses no index, so that it walks the whole ring. */
public final class FullScan implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts
                .read()
                .filter(read -> read.access() == AccessPath.FULL_SCAN && !facts.isTableKnownSmall(limits))
                .map(read -> verdict(read, facts))
                .stream()
                .toList();
    }

    private static Verdict verdict(ReadPlan read, StatementFacts facts) {
        Table table = read.table();
        String key = Column.names(table.partitionKey());
        return new Verdict(
                Severity.WARNING,
                "Scans all of " + table.name(),
                "The query does not give the partition key (" + key + "), so it reads " + table.name()
                        + " partition by partition, on every node"
                        + (read.limit().isPresent() && !read.aggregates() ? ", until it has filled its LIMIT." : ".")
                        + facts.tableSize(),
                "Give the partition key, or read from a table that is keyed for this query. To export a table, walk it in"
                        + " token ranges.",
                facts.tableFacts().map(TableFacts::rowsAtLeast).orElse(0L));
    }
}
