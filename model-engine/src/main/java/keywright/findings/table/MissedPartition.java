package keywright.findings.table;

import java.util.Optional;
import keywright.dataset.RingSample;
import keywright.diagnostics.Amounts;
import keywright.findings.Limit;
import keywright.findings.Limits;
import keywright.findings.Severity;
import keywright.findings.TableFacts;
import keywright.findings.Verdict;
import keywright.storage.ByteSize;

/** What {@link LargePartition} has to say of the partitions that a sample of a live table's ring left out. */
final class MissedPartition {
    private static final String ADVICE = "Measure the whole table to see it.";

    private MissedPartition() {}

    /** Nothing under another key than the sampled one, of which the nodes know nothing. */
    static Optional<Verdict> judge(TableFacts facts, Limits limits) {
        return facts.data()
                .map(data -> data.dataset().ring())
                .filter(sample -> facts.isRingSample()
                        && sample.partitionKey().size()
                                == facts.table().partitionKey().size())
                .map(sample -> verdict(sample, limits.size(Limit.PARTITION_ERROR_MEGABYTES)));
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
