package keywright.analysis.findings.statement;

import java.util.List;
import java.util.OptionalInt;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.engine.plan.AccessPath;
import keywright.engine.plan.ReadPlan;
import keywright.language.schema.Column;
import keywright.language.schema.Table;

/** A read names no partition and uses no index, so that it walks the whole ring. One that also filters is left to {@link AllowFiltering}. */
public final class FullScan implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts
                .read()
                .filter(read -> read.access() == AccessPath.FULL_SCAN && !facts.isTableKnownSmall(limits))
                .filter(read -> !read.filtering().isRequired() && !isProbe(read))
                .map(read -> verdict(read, facts, limits))
                .stream()
                .toList();
    }

    /** Asks whether the table is there, or holds anything. */
    private static boolean isProbe(ReadPlan read) {
        return !read.aggregates() && read.limit().constant().equals(OptionalInt.of(1));
    }

    /** Most listings are of a few settings, or run by hand. An aggregate must finish within one request. */
    private static boolean isHarmful(ReadPlan read, StatementFacts facts, Thresholds limits) {
        return read.aggregates()
                || facts.rate().filter(rate -> rate > 0).isPresent()
                || facts.tableFacts()
                        .filter(table -> table.rowsAtLeast() > limits.get(Threshold.SMALL_TABLE_ROWS))
                        .isPresent();
    }

    private static Verdict verdict(ReadPlan read, StatementFacts facts, Thresholds limits) {
        Table table = read.table();
        String key = Column.names(table.partitionKey());
        return new Verdict(
                isHarmful(read, facts, limits) ? Severity.WARNING : Severity.INFO,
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
