package keywright.analysis.findings.statement;

import java.util.List;
import java.util.Optional;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.ReadWork;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.engine.plan.AccessPath;

/** A read without LIMIT returns more rows than a client should take at once. A scan has its own finding. */
public final class LargeResult implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        double most = limits.get(Threshold.RESULT_ROWS);
        return facts
                .read()
                .filter(read -> !read.limit().isPresent()
                        && read.access() != AccessPath.TOKEN_RANGE
                        && read.access() != AccessPath.FULL_SCAN)
                .filter(read -> facts.tableFacts()
                        .filter(table -> table.rowsAtLeast() > most)
                        .isPresent())
                .flatMap(read -> facts.estimate())
                .flatMap(estimate -> judge(estimate, most))
                .stream()
                .toList();
    }

    /** Where the width of a range had to be assumed, the application may well keep it narrow. */
    private static Optional<Verdict> judge(ReadEstimate estimate, double most) {
        return estimate.atFullSize()
                .filter(cases -> cases.worst().rowsReturned() > most)
                .map(cases -> {
                    ReadWork worst = cases.worst();
                    return new Verdict(
                            estimate.assumptions().isEmpty() ? Severity.WARNING : Severity.INFO,
                            "Returns " + Phrases.roughly((double) worst.rowsReturned()) + " rows",
                            (estimate.inProduction().isPresent() ? "In production the query" : "The query")
                                    + (worst.equals(cases.typical()) ? " returns about " : " returns up to ")
                                    + Phrases.roughly((double) worst.rowsReturned()) + " rows, and reads "
                                    + worst.bytes()
                                    + ". It has no LIMIT.",
                            "Add a LIMIT, or narrow the range of the clustering columns.",
                            (double) worst.rowsReturned());
                });
    }
}
