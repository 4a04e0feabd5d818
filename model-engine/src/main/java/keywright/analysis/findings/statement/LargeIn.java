package keywright.analysis.findings.statement;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.engine.plan.PartitionKeyRestrictions;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.WritePlan;
import keywright.language.diagnostics.Amounts;

/** IN names so many partitions that one coordinator must hold them all, and one slow replica fails the lot. */
public final class LargeIn implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        long named = Stream.concat(
                        facts.read().map(ReadPlan::partitions).stream(),
                        facts.writes().map(WritePlan::partitions))
                .map(PartitionKeyRestrictions::count)
                .flatMapToLong(OptionalLong::stream)
                .max()
                .orElse(0);
        if (named <= limits.get(Threshold.IN_PARTITIONS)) {
            return List.of();
        }
        return List.of(new Verdict(
                Severity.WARNING,
                "IN names " + Amounts.count(named, "partition"),
                "IN names " + Amounts.count(named, "partition")
                        + ". One coordinator must reach them all, and if one fails, the whole statement must be tried again.",
                "Send one statement for each partition, in parallel, so that each goes straight to a replica.",
                (double) named));
    }
}
