package keywright.analysis.findings.statement;

import java.util.List;
import keywright.analysis.cost.BucketWalk;
import keywright.analysis.cost.BucketWalks;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.data.dataset.Origin;
import keywright.language.diagnostics.Amounts;

/** An application reads many buckets or shards, one after another, to fill one page. */
public final class BucketFanOut implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        boolean walks = facts.query().map(SavedQuery::walks).isPresent();
        boolean sharded = facts.tableFacts().filter(BucketFanOut::hasShards).isPresent();

        if (!walks && !sharded) {
            return List.of();
        }
        return facts
                .estimate()
                .filter(estimate -> estimate.walks().quiet().partitions() > limits.get(Threshold.BUCKETS_PER_READ))
                .map(estimate -> verdict(
                        estimate.walks(),
                        estimate.atFullSize().isPresent(),
                        facts.expiredBuckets().isPresent()))
                .stream()
                .toList();
    }

    private static boolean hasShards(TableFacts facts) {
        return facts.feed().stream()
                .flatMap(feed -> facts.table().partitionKey().stream().map(column -> feed.origin(column.name())))
                .anyMatch(Origin.Shard.class::isInstance);
    }

    private static Verdict verdict(BucketWalks walks, boolean hasData, boolean someExpired) {
        BucketWalk walk = walks.quiet();
        String message = walks.sentence(hasData)
                + (someExpired && walk.empty() > 0 ? " Some are empty because they have expired." : "");
        return new Verdict(
                Severity.WARNING,
                "Walks " + Amounts.count(walk.partitions(), "partition"),
                message,
                walk.buckets() == 1
                        ? "Use fewer shards, or derive the shard from a column that the reader knows."
                        : "Start the walk later, widen the buckets, or keep a list of the buckets that hold rows.",
                (double) walk.partitions());
    }
}
