package keywright.analysis.findings.statement;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.cost.ConstantKey;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.Heat;
import keywright.analysis.partition.PartitionKey;
import keywright.analysis.partition.TableAnalysis;
import keywright.engine.plan.WritePlan;
import keywright.language.schema.Column;

/** A write uses a feature that is dear at its rate: a contended transaction, or the rewrite of a whole collection. */
public final class CostlyWrite implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        Optional<Verdict> transaction = facts.writes()
                .filter(write -> write.ifClause() != null)
                .findFirst()
                .flatMap(write -> contention(write, facts, limits));
        Optional<Verdict> rewrite = facts.writes()
                .flatMap(write -> write.changes().stream())
                .filter(change ->
                        change.rewritesCollection() && change.column().type().isCollection())
                .findFirst()
                .map(change -> rewrite(change.column(), facts, limits));
        return Stream.concat(transaction.stream(), rewrite.stream()).toList();
    }

    /** Transactions on one partition take turns, and those that meet start again. */
    private static Optional<Verdict> contention(WritePlan write, StatementFacts facts, Thresholds limits) {
        Optional<PartitionKey> constant = ConstantKey.of(write.table(), write.partitions());
        Optional<Heat.Spot> hottest = constant.map(
                        key -> new Heat.Spot(key, Estimate.exactly(1, Basis.PROJECTED), false))
                .or(() -> facts.tableFacts()
                        .flatMap(table -> table.analysis()
                                .map(TableAnalysis::spread)
                                .or(() -> table.forecast().map(TableForecast::spread)))
                        .filter(analysis -> facts.query()
                                .filter(query -> query.parameters() == SavedQuery.Popularity.DATA)
                                .isPresent())
                        .flatMap(analysis -> analysis.heat().hottest().stream().findFirst()));
        double rate = facts.rate().orElse(0.0);
        return hottest.filter(spot -> rate * spot.share().low() > limits.get(Threshold.TRANSACTIONS_PER_SECOND))
                .map(spot -> new Verdict(
                        Severity.WARNING,
                        "Contended transactions",
                        "The partition " + Phrases.key(write.table(), spot.key()) + " takes "
                                + Phrases.rate(rate * spot.share().value(), "lightweight transaction")
                                + ". Each needs several round trips, and those that overlap start again or time out.",
                        "Spread them over more partitions, or make the write safe to repeat and drop the IF.",
                        rate * spot.share().value()));
    }

    private static Verdict rewrite(Column column, StatementFacts facts, Thresholds limits) {
        double rate = facts.rate().orElse(0.0);
        return new Verdict(
                        rate > limits.get(Threshold.COSTLY_WRITES_PER_SECOND) ? Severity.WARNING : Severity.INFO,
                        "Rewrites all of " + column.name(),
                        "Setting " + column.name() + " as a whole writes a tombstone and every element again"
                                + facts.rate()
                                        .map(known -> ", " + Phrases.rate(known, "time"))
                                        .orElse("") + ".",
                        "Add and remove single elements, or freeze the column if it always changes as a whole.",
                        rate)
                .asShared();
    }
}
