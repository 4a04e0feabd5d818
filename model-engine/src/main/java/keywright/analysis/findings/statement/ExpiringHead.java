package keywright.analysis.findings.statement;

import java.time.Duration;
import java.util.Optional;
import keywright.analysis.cost.ScanDirection;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.partition.KeyShape;
import keywright.engine.plan.ReadPlan;
import keywright.language.schema.Table;

/** Where no rate is known, the rate at which expired rows bury the old end of a partition that is read oldest first. */
final class ExpiringHead {
    private ExpiringHead() {}

    static Optional<Verdict> judge(ReadPlan read, TableFacts facts, Thresholds limits) {
        Table table = facts.table();
        Optional<Duration> ttl = facts.writes().longestTtl();
        long dead =
                table.options().gcGraceSeconds() - ttl.map(Duration::toSeconds).orElse(0L);
        boolean longLived = facts.shape().partition().stream().allMatch(part -> part.role() == KeyShape.Role.LASTING);
        if (facts.isSizeKnown()
                || !facts.writes().allExpire()
                || dead <= 0
                || !longLived
                || !read.partitions().isNamed()
                || read.filtering().usesIndex()) {
            return Optional.empty();
        }
        double perSecond = limits.get(Threshold.TOMBSTONES_WARNING)
                / (double) dead
                / Math.max(1, table.valueColumns().size());
        return ScanDirection.inTime(read, facts.shape())
                .or(() -> ScanDirection.alongNumbers(read))
                .filter(heading -> !heading.newestFirst())
                .map(heading -> new Verdict(
                        Severity.INFO,
                        "May read past expired rows",
                        "Rows of " + table.name() + " expire, and stay as tombstones until their grace has passed. "
                                + (heading.skipsOld()
                                        ? "If its lower bound falls behind them, as a cursor does while nothing reads, the query"
                                        : "The query starts among them, and")
                                + " passes Cassandra's warning limit above "
                                + Phrases.writesToOnePartition(perSecond, table)
                                + (ttl.isEmpty() ? ", with a short TTL." : "."),
                        "Keep the lower bound within the TTL, or add a time bucket. Give the write rate to see whether it matters.",
                        0));
    }
}
