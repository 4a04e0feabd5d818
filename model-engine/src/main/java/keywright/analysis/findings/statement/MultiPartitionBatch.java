package keywright.analysis.findings.statement;

import java.util.List;
import java.util.Optional;
import keywright.analysis.cost.BatchExtent;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.engine.plan.BatchPlan;
import keywright.language.diagnostics.Amounts;

/** A batch over many partitions is slower than its writes sent apart, and past a size Cassandra refuses it. */
public final class MultiPartitionBatch implements StatementCheck {
    private static final int KIBIBYTE = 1024;

    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts.plan() instanceof BatchPlan batch
                ? judge(BatchExtent.of(batch), limits).stream().toList()
                : List.of();
    }

    private static Optional<Verdict> judge(BatchExtent batch, Thresholds limits) {
        boolean several = batch.leastPartitions() > 1;
        long bytes = batch.bytes().orElse(0);
        String message = "The batch writes " + (bytes == 0 ? "" : Amounts.count(bytes, "byte") + " ") + "to "
                + Amounts.count(batch.leastPartitions(), "partition") + ". ";
        if (several && bytes > KIBIBYTE * limits.get(Threshold.BATCH_ERROR_KIBIBYTES)) {
            return verdict(
                    Severity.ERROR,
                    batch,
                    message + "Across partitions, Cassandra refuses more than "
                            + kibibytes(Threshold.BATCH_ERROR_KIBIBYTES, limits));
        }
        if (several && bytes > KIBIBYTE * limits.get(Threshold.BATCH_WARNING_KIBIBYTES)) {
            return verdict(
                    Severity.WARNING,
                    batch,
                    message + "Across partitions, Cassandra warns above "
                            + kibibytes(Threshold.BATCH_WARNING_KIBIBYTES, limits));
        }
        double most = limits.get(Threshold.BATCH_PARTITIONS);
        if (batch.leastPartitions() > most) {
            return verdict(Severity.WARNING, batch, message + "One coordinator must carry them all to their replicas.");
        }
        return batch.mostPartitions() > most
                ? verdict(
                        Severity.INFO,
                        batch,
                        "If its keys are bound to different values, the batch spans "
                                + Amounts.count(batch.mostPartitions(), "partition") + ".")
                : Optional.empty();
    }

    private static String kibibytes(Threshold limit, Thresholds limits) {
        return Amounts.brief(limits.get(limit)) + " KiB.";
    }

    private static Optional<Verdict> verdict(Severity severity, BatchExtent batch, String message) {
        return Optional.of(new Verdict(
                severity,
                "Batch across " + (batch.mostPartitions() > batch.leastPartitions() ? "up to " : "")
                        + Amounts.count(batch.mostPartitions(), "partition"),
                message,
                "Send the writes apart, in parallel, or in one batch for each partition.",
                (double) batch.mostPartitions()));
    }
}
