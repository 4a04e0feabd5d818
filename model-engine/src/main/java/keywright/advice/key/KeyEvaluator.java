package keywright.advice.key;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import keywright.advice.query.AccessPattern;
import keywright.advice.query.SavedRead;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.forecast.KeyMetrics;
import keywright.analysis.partition.KeyShape;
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
        Set<String> saved = SavedRead.allOf(
                        snapshot.project(), site.source().table().id())
                .stream()
                .map(read -> read.query().name())
                .collect(toSet());
        this.snapshot =
                snapshot.after(new Edit("Forget the rates of reads", (project, ids) -> withoutRates(project, saved)));
        this.site = site;
        this.reads = reads;
        this.standard = standard;
    }

    /** Readers who all want the same rows make a partition hot under any key, so that is no fault of a key. */
    private static Project withoutRates(Project project, Set<String> reads) {
        return project.withQueries(project.queries().stream()
                .map(query -> reads.contains(query.name())
                        ? query.withRates(null, null).withCause(null)
                        : query)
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
        if (split.shard().isPresent()
                && report.forecast()
                        .filter(future -> future.bound() == KeyShape.Bound.NONE)
                        .isPresent()) {
            // Shards only put off the day on which a growing partition is too large.
            severities.putIfAbsent(Rule.UNBOUNDED_PARTITION, Severity.WARNING);
        }
        Optional<KeyMetrics> metrics = report.metrics();
        KeyScore score = new KeyScore(
                split,
                metrics.map(known -> bytesAtHorizon(report, known, split)).orElse(0.0),
                metrics.map(this::comfortable).orElse(1.0),
                metrics.map(KeyMetrics::hottestShare).orElse(severities.containsKey(Rule.HOT_PARTITION) ? 1.0 : 0.0),
                standard.costs().partitionsRead(reads, split),
                severities);
        return new KeyEvaluation(
                key, tried.project(), report, findings, tried.impact(report.table()), standard.graded(score));
    }

    static boolean grows(KeyShape shape) {
        return !shape.hasPassingPartitions() && shape.bound(false) != KeyShape.Bound.DOMAIN;
    }

    /** The forecast's largest partition. Without a rate there is none, and the sample's grows at its own pace. */
    private double bytesAtHorizon(TableReport report, KeyMetrics metrics, PartitionSplit split) {
        SplitCosts costs = standard.costs();
        double bytes = metrics.largestBytes().value();
        if (metrics.isForecast() || costs.sampled() == 0) {
            return bytes;
        }
        KeyShape shape = report.analysis().orElseThrow().shape();
        double open = Math.min(
                split.seconds(),
                shape.bucketWidth().map(width -> (double) width.toSeconds()).orElse(costs.history()));
        return grows(shape) ? bytes * Math.max(1, Math.min(open, costs.history()) / costs.sampled()) : bytes;
    }

    /** A partition draws a warning when it has many bytes and many cells. */
    private double comfortable(KeyMetrics metrics) {
        Thresholds limits = standard.limits();
        double ofManyCells = limits.get(Threshold.PARTITION_WARNING_CELLS)
                * metrics.largestBytes().value()
                / Math.max(1, metrics.cellsInLargest());
        return Math.min(
                (double) limits.size(Threshold.PARTITION_ERROR_MEGABYTES).bytes(),
                Math.max(
                        (double) limits.size(Threshold.PARTITION_WARNING_MEGABYTES)
                                .bytes(),
                        ofManyCells));
    }
}
