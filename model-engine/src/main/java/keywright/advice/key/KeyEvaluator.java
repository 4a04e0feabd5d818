package keywright.advice.key;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.advice.query.AccessPattern;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.MeasuredPartition;
import keywright.analysis.partition.Projection;
import keywright.analysis.partition.TableAnalysis;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.workspace.Snapshot;
import keywright.workspace.TableReport;

/** Measures keys at one site. */
final class KeyEvaluator {
    private final Snapshot snapshot;
    private final KeyTarget site;
    private final List<AccessPattern> reads;
    private final KeyObjective standard;

    KeyEvaluator(Snapshot snapshot, KeyTarget site, List<AccessPattern> reads, KeyObjective standard) {
        this.snapshot =
                snapshot.after(new Edit("Forget the rates of queries", (project, ids) -> withoutRates(project)));
        this.site = site;
        this.reads = reads;
        this.standard = standard;
    }

    /** Readers who all want the same rows make a partition hot under any key, so that is no fault of a key. */
    private static Project withoutRates(Project project) {
        return project.withQueries(project.queries().stream()
                .map(query -> new SavedQuery(query.name(), query.cql(), query.keyspace()))
                .toList());
    }

    /** Throws a {@link Refusal} if the table cannot have the key, or its data cannot be seen through it. */
    KeyEvaluation measure(TrialKey key, PartitionSplit split) {
        Snapshot tried = snapshot.after(site.placing().apply(key));
        TableReport report = tried.report(site.tableIn(tried.project()));
        report.problem().ifPresent(problem -> {
            throw new Refusal(ErrorCode.NO_DATA, problem, "");
        });
        List<Finding> findings = report.findings().stream()
                .filter(finding ->
                        finding.rule().concernsKey() && finding.severity().reaches(Severity.WARNING))
                .toList();
        Map<Rule, Severity> severities = new HashMap<>();
        findings.forEach(finding -> severities.putIfAbsent(finding.rule(), finding.severity()));
        Optional<TableAnalysis> analysis = report.analysis().filter(known -> known.partitions() > 0);
        KeyScore score = new KeyScore(
                split,
                analysis.map(known -> bytesAtLast(known, split)).orElse(0.0),
                analysis.map(this::comfortable).orElse(1.0),
                analysis.map(known -> KeyMetrics.of(known).hottestShare())
                        .orElse(severities.containsKey(Rule.HOT_PARTITION) ? 1.0 : 0.0),
                standard.pace().partitionsRead(reads, split),
                severities);
        return new KeyEvaluation(
                key, tried.project(), report, findings, tried.impact(report.table()), standard.graded(score));
    }

    static boolean grows(KeyShape shape) {
        return !shape.hasPassingPartitions() && shape.bound(false) != Projection.Bound.DOMAIN;
    }

    /** The largest partition, grown from the end of the sample or of the projection to the end of its life. */
    private double bytesAtLast(TableAnalysis analysis, PartitionSplit split) {
        Pace pace = standard.pace();
        double bytes = (double) KeyMetrics.of(analysis).largest().bytes();
        double covered = analysis.projection()
                .map(future -> (double) future.horizon().toSeconds())
                .orElse(pace.sampled());
        double open = Math.min(
                split.seconds(),
                analysis.shape()
                        .bucketWidth()
                        .map(width -> (double) width.toSeconds())
                        .orElse(pace.life()));
        return covered == 0 || !grows(analysis.shape())
                ? bytes
                : bytes * Math.max(1, Math.min(open, pace.life()) / covered);
    }

    /** A partition draws a warning when it has many bytes and many cells. */
    private double comfortable(TableAnalysis analysis) {
        Thresholds limits = standard.limits();
        MeasuredPartition largest = analysis.largest().get(0);
        double ofManyCells = limits.get(Threshold.PARTITION_WARNING_CELLS)
                * (double) largest.bytes().bytes()
                / (double) Math.max(1, largest.cells());
        return Math.min(
                (double) limits.size(Threshold.PARTITION_ERROR_MEGABYTES).bytes(),
                Math.max(
                        (double) limits.size(Threshold.PARTITION_WARNING_MEGABYTES)
                                .bytes(),
                        ofManyCells));
    }
}
