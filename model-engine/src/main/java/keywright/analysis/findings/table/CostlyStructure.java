package keywright.analysis.findings.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;

/** A table uses a feature that is dear at its size or rate: a materialized view, or a very large collection. */
public final class CostlyStructure implements TableCheck {
    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        Stream<Verdict> collections = facts.table().valueColumns().stream()
                .flatMap(column -> largeCollection(column, facts, limits).stream());
        return Stream.concat(views(facts, limits).stream(), collections).toList();
    }

    private static Optional<Verdict> views(TableFacts facts, Thresholds limits) {
        int views = facts.keyspace().views();
        if (views == 0) {
            return Optional.empty();
        }
        Optional<Double> rate = facts.writes().perSecond().stream().boxed().findFirst();
        return Optional.of(new Verdict(
                rate.orElse(0.0) > limits.get(Threshold.COSTLY_WRITES_PER_SECOND) ? Severity.WARNING : Severity.INFO,
                "Feeds " + Amounts.count(views, "materialized view"),
                "Each write to " + facts.table().name()
                        + rate.map(known -> ", at " + Phrases.rate(known, "write") + ",")
                                .orElse("")
                        + " must lock and read its row to keep " + Amounts.count(views, "view")
                        + " in step. Cassandra 5.0 calls views experimental, and turns them off by default.",
                "Have the application write a second table, or index the column with SAI.",
                views * rate.orElse(0.0)));
    }

    private static Optional<Verdict> largeCollection(Column column, TableFacts facts, Thresholds limits) {
        if (!column.type().isCollection()) {
            return Optional.empty();
        }
        long most = Math.round(facts.longestCollection(column));
        if (most <= limits.get(Threshold.COLLECTION_ELEMENTS)) {
            return Optional.empty();
        }
        return Optional.of(new Verdict(
                Severity.WARNING,
                "Large collection " + column.name(),
                column.name() + " holds up to " + Amounts.count(most, "element")
                        + " in one row. A collection is read whole, without paging.",
                "Give each element a row of its own, under a clustering column.",
                (double) most));
    }
}
