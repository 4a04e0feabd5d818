package keywright.advice.key;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.advice.query.AccessPattern;
import keywright.advice.query.SavedRead;
import keywright.analysis.cost.BucketWalks;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.KeyMetrics;
import keywright.analysis.partition.KeyShape;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.engine.plan.ReadPlan;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.workspace.Snapshot;
import keywright.workspace.TableReport;

/** Puts keys in place on a copy of the project, and measures them as any table is measured. */
final class KeyEvaluator {
    private final Snapshot snapshot;
    private final KeyTarget site;
    private final List<AccessPattern> reads;

    KeyEvaluator(Snapshot snapshot, KeyTarget site, List<AccessPattern> reads) {
        Set<String> saved = SavedRead.allOf(
                        snapshot.project(), site.source().table().id())
                .stream()
                .map(read -> read.query().name())
                .collect(toSet());
        this.snapshot =
                snapshot.after(new Edit("Forget the rates of reads", (project, ids) -> withoutRates(project, saved)));
        this.site = site;
        this.reads = reads;
    }

    /** Readers who all want the same rows make a partition hot under any key, so that is no fault of a key. */
    private static Project withoutRates(Project project, Set<String> reads) {
        return project.withQueries(project.queries().stream()
                .map(query -> reads.contains(query.name())
                        ? query.withRates(null, null).withCause(null)
                        : query)
                .toList());
    }

    /** What a first key shows of the table's traffic. Throws as {@link #measure} does. */
    SplitCosts survey(TrialKey key, PartitionSplit split, SplitCosts costs) {
        Snapshot tried = snapshot.after(site.placing().apply(key));
        TableReport report = reportOn(tried);
        KeyShape shape = KeyEvaluation.shapeOf(report).orElseGet(() -> KeyShape.guess(report.table()));
        return tried.forecaster(report.table())
                .map(known -> costs.learning(known, shape, split))
                .orElse(costs);
    }

    private TableReport reportOn(Snapshot tried) {
        TableReport report = tried.report(site.tableIn(tried.project()));
        report.problem().ifPresent(problem -> {
            throw new Refusal(ErrorCode.NO_DATA, problem, "");
        });
        return report;
    }

    /** Puts a key in place, and says of each read how far it then walks. */
    private Edit placing(TrialKey key, SplitCosts costs) {
        Edit placing = site.placing().apply(key);
        Stream<Edit> walks = reads.stream()
                .map(read -> QueryDesign.change(read.read().query().name(), query -> costs.walking(read, query, key)));
        return Edit.ofAll(
                placing.label(), Stream.concat(Stream.of(placing), walks).toList());
    }

    /** As Explain prices the rewritten reads. Only a table with an entity says how its columns are derived. */
    private Optional<BucketWalks> walks(Snapshot tried, Table table) {
        Project project = tried.project();
        Optional<Forecaster> forecaster =
                tried.forecaster(table).filter(known -> known.input().feed().isPresent());
        return forecaster.flatMap(known -> SplitCosts.widest(reads.stream()
                .flatMap(read -> project.query(read.read().query().name()).stream())
                .flatMap(query -> SavedRead.of(project, query).plan(project.schema()) instanceof ReadPlan plan
                        ? Stream.of(BucketWalks.of(plan, query, known))
                        : Stream.empty())));
    }

    /** Throws a {@link Refusal} if the table cannot have the key, or its data cannot be seen through it. */
    KeyEvaluation measure(TrialKey key, PartitionSplit split, KeyObjective standard) {
        Edit edit = placing(key, standard.costs());
        Snapshot tried = snapshot.after(edit);
        TableReport report = reportOn(tried);
        List<Finding> findings = report.findings().stream()
                .filter(finding ->
                        finding.rule().concernsKey() && finding.severity().reaches(Severity.WARNING))
                .toList();
        Map<Rule, Severity> severities = new HashMap<>();
        findings.forEach(finding -> severities.putIfAbsent(finding.rule(), finding.severity()));
        if ((split.shard().isPresent() || severities.containsKey(Rule.LARGE_PARTITION))
                && report.forecast()
                        .filter(future -> future.bound() == KeyShape.Bound.NONE)
                        .isPresent()) {
            // The finding on a large partition tells of its growth too, and shards only put that finding off.
            severities.putIfAbsent(Rule.UNBOUNDED_PARTITION, Severity.WARNING);
        }
        Optional<KeyMetrics> metrics = report.metrics();
        KeyScore score = new KeyScore(
                split,
                metrics.map(known -> bytesAtHorizon(report, known, split, standard.costs()))
                        .orElse(0.0),
                metrics.map(known -> comfortable(known, standard.limits())).orElse(1.0),
                metrics.map(KeyMetrics::hottestShare).orElse(severities.containsKey(Rule.HOT_PARTITION) ? 1.0 : 0.0),
                walks(tried, report.table()).orElseGet(() -> standard.costs().walks(reads, split)),
                severities);
        return new KeyEvaluation(
                key, edit, tried.project(), report, findings, tried.impact(report.table()), standard.graded(score));
    }

    static boolean grows(KeyShape shape) {
        return !shape.hasPassingPartitions() && shape.bound(false) != KeyShape.Bound.DOMAIN;
    }

    /** The forecast's largest partition. Without a rate there is none, and the sample's grows at its own pace. */
    private static double bytesAtHorizon(
            TableReport report, KeyMetrics metrics, PartitionSplit split, SplitCosts costs) {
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
    private static double comfortable(KeyMetrics metrics, Thresholds limits) {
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
