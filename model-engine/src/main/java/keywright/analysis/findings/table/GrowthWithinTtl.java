package keywright.analysis.findings.table;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.sstable.DescribedSizes;
import keywright.language.diagnostics.Amounts;
import keywright.storage.ByteSize;

/** A TTL bounds a partition, but not below any size. Where no rate is known, this says at which rate it is too large. */
public final class GrowthWithinTtl implements TableCheck {
    /** For a table whose entity says nothing: labels of 16 bytes, and three to a collection. */
    private static final DescribedSizes.ValueFacts USUAL = new DescribedSizes.ValueFacts(() -> 16, () -> 3, 0, 0, 0);

    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        Optional<Duration> kept = facts.writes().retention();
        if (facts.isSizeKnown()
                || kept.isEmpty()
                || facts.shape().bound(true) != KeyShape.Bound.RETENTION
                || facts.shape().hasOneRowADay()) {
            return List.of();
        }
        double seconds = (double) kept.get().toSeconds();
        double rowBytes = facts.analysis()
                .filter(analysis -> analysis.rows() > 0)
                .map(TableAnalysis::bytesPerRow)
                .orElseGet(() -> DescribedSizes.of(
                                facts.table(),
                                column -> facts.forecaster().valuesOf(column).orElse(USUAL),
                                seconds,
                                true,
                                false)
                        .mean());
        ByteSize limit = limits.size(Threshold.PARTITION_ERROR_MEGABYTES);
        double perSecond = (double) limit.bytes() / rowBytes / seconds;
        if (perSecond > limits.get(Threshold.PARTITION_WRITES_PER_SECOND)) {
            return List.of();
        }
        return List.of(new Verdict(
                        Severity.INFO,
                        "Only time bounds a partition",
                        "A partition of " + facts.table().name() + " holds all the rows of "
                                + Amounts.duration(kept.get()) + ". With rows of about "
                                + new ByteSize(Math.round(rowBytes)) + ", it passes " + limit + " above "
                                + Phrases.writesToOnePartition(perSecond, facts.table()) + ".",
                        "Give the write rate to see whether it matters.",
                        0)
                .withoutFix());
    }
}
