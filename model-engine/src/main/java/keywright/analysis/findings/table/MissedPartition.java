package keywright.analysis.findings.table;

import java.util.Optional;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.data.model.Entity;
import keywright.data.model.RingSample;
import keywright.language.diagnostics.Amounts;
import keywright.storage.ByteSize;

/** What {@link LargePartition} has to say of the partitions that a sample of a live table's ring left out. */
final class MissedPartition {
    private static final String ADVICE = "Measure the whole table to see it.";

    private MissedPartition() {}

    /** Nothing under another key than the sampled one, of which the nodes know nothing. */
    static Optional<Verdict> judge(TableFacts facts, Thresholds limits) {
        return facts.entity()
                .map(Entity::ring)
                .filter(sample -> facts.isRingSample()
                        && sample.partitionKey().size()
                                == facts.table().partitionKey().size())
                .map(sample -> verdict(sample, limits.size(Threshold.PARTITION_ERROR_MEGABYTES)));
    }

    /** The nodes' figure is an upper bound, so it makes no error. */
    private static Verdict verdict(RingSample sample, ByteSize limit) {
        String doubt = "The data is a sample of " + Amounts.percent(sample.share())
                + " of the ring, which may miss the largest partition.";
        Long bytes = sample.largestBytes();
        if (bytes == null) {
            return new Verdict(Severity.INFO, "Largest partition unknown", doubt, ADVICE, 0);
        }
        ByteSize largest = new ByteSize(bytes);
        boolean past = largest.exceeds(limit);
        return new Verdict(
                past ? Severity.WARNING : Severity.INFO,
                "Largest partition up to " + largest,
                doubt + " By the nodes, that has up to " + largest + " in one SSTable"
                        + (past ? ", past the limit of " + limit : "") + ".",
                ADVICE,
                (double) largest.bytes());
    }
}
