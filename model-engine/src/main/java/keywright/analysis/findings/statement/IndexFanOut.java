package keywright.analysis.findings.statement;

import java.util.List;
import java.util.Optional;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.engine.plan.AccessPath;
import keywright.engine.plan.ReadOrder;
import keywright.engine.plan.ReadPlan;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;

/**
 * An index is local to each node, so that a query without the partition key may have to ask them all. The queries of one
 * index share a finding. So do those of many indexes, while no figure shows one to matter more than another.
 */
public final class IndexFanOut implements StatementCheck {
    /** A column is nearly unique if its values have fewer rows than this each. */
    private static final double FEW_ROWS_EACH = 2;
    /** It is nearly constant if a typical value finds more than this share of the table. */
    private static final double MUCH_OF_TABLE = 0.25;

    private static final int SMALLEST_SAMPLE = 100;

    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts
                .read()
                .filter(read -> read.access() == AccessPath.INDEX)
                .map(read -> judge(read, facts, limits))
                .map(verdict -> hasFigures(facts) ? verdict.asShared() : verdict.asHabit())
                .stream()
                .toList();
    }

    private static boolean hasFigures(StatementFacts facts) {
        return facts.tableFacts()
                .filter(table -> table.analysis().isPresent()
                        || table.isSizeKnown()
                        || !table.ratedReads().isEmpty())
                .isPresent();
    }

    private static Verdict judge(ReadPlan read, StatementFacts facts, Thresholds limits) {
        ReadEstimate estimate = facts.estimate().orElseThrow();
        Column column = read.table().column(read.filtering().indexes().get(0).column());
        String title = "Index on " + column.name() + " asks every node";
        String message = "The query gives no partition key, so the index on " + column.name() + " of "
                + read.table().name() + " may have to ask all " + Amounts.count(estimate.datacenterNodes(), "node")
                + " of a datacenter.";
        if (read.order() instanceof ReadOrder.Nearest || facts.isTableKnownSmall(limits)) {
            return new Verdict(Severity.INFO, title, message, "", estimate.datacenterNodes());
        }
        Optional<TableFacts> known = facts.tableFacts()
                .filter(table -> table.described().isPresent()
                        || table.analysis()
                                .filter(rows -> rows.sourceRows() >= SMALLEST_SAMPLE)
                                .isPresent())
                .filter(table -> read.filtering().indexed().stream()
                        .anyMatch(test -> test.isEquality() && test.column().equals(column)));
        Optional<String> nearlyUnique = known.filter(
                        table -> table.rowsPerValue(column).orElse(FEW_ROWS_EACH) < FEW_ROWS_EACH)
                .map(table -> " The column is nearly unique: nearly every node is asked in vain, for one row."
                        + " That is bearable only for a rare lookup.");
        Optional<String> scan = known.filter(table -> nearlyUnique.isEmpty()).flatMap(table -> asScan(table, estimate));
        return new Verdict(
                scan.isPresent() ? Severity.ERROR : Severity.WARNING,
                title,
                message + nearlyUnique.or(() -> scan).orElse(""),
                "Give the partition key too, or write the rows to a lookup table that is keyed by " + column.name()
                        + ".",
                estimate.datacenterNodes());
    }

    private static Optional<String> asScan(TableFacts table, ReadEstimate estimate) {
        return table.described()
                .flatMap(future -> estimate.inProduction()
                        .map(cases -> (double) cases.typical().rowsRead()
                                / future.rows().value()))
                .or(() -> estimate.onSample()
                        .map(cases -> (double) cases.typical().rowsRead()
                                / (double) table.analysis().orElseThrow().rows()))
                .filter(share -> share > MUCH_OF_TABLE)
                .map(share -> " One value finds " + Amounts.percent(share)
                        + " of the table, so this is a scan by a slower way.");
    }
}
