package keywright.advice.key;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.advice.query.AccessPattern;
import keywright.advice.query.FedTable;
import keywright.analysis.cost.BucketWalk;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.forecast.KeyMetrics;
import keywright.analysis.forecast.SampleReading;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.TableAnalysis;
import keywright.data.dataset.Origin;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.WordLists;
import keywright.language.schema.SchemaCql;
import keywright.storage.ByteSize;

/** Puts a trial into words: how the key lays rows out, what that gains, and what it costs. */
final class KeyExplanation {
    /**
     * What the search knows of other splits of the same key.
     *
     * @param unsplit the trial without a bucket and shards
     * @param forLargeKeys the best for just the few large keys, if this trial suits all but those
     * @param withFinerTime a better split, as foreseen, for which the times are too coarse
     */
    record Rivals(
            Optional<KeyEvaluation> unsplit,
            Optional<KeyEvaluation> forLargeKeys,
            Optional<PartitionSplit> withFinerTime) {}

    private final KeyEvaluation trial;
    private final TrialKey outline;
    private final List<AccessPattern> reads;
    private final KeyObjective standard;
    private final KeyScore score;
    private final PartitionSplit split;
    private final FedTable table;
    private final Optional<KeyMetrics> figures;

    KeyExplanation(KeyEvaluation trial, TrialKey outline, List<AccessPattern> reads, KeyObjective standard) {
        this.trial = trial;
        this.outline = outline;
        this.reads = reads;
        this.standard = standard;
        score = trial.score();
        split = score.split();
        table = FedTable.of(trial.project(), trial.report().table());
        figures = trial.report().metrics();
    }

    Candidate candidate(KeyTarget site, Rivals rivals) {
        Project project = trial.project();
        String why = Stream.of(
                        size(),
                        rivals.unsplit().map(this::gain).orElse(""),
                        expiry(),
                        reading(),
                        widerUse(),
                        ending(),
                        keyless(),
                        hidden(),
                        severities(),
                        coarseTimes(rivals.withFinerTime()),
                        remedy(rivals.forLargeKeys()))
                .filter(sentence -> !sentence.isEmpty())
                .collect(joining(" "));
        return new Candidate(
                trial.key(),
                table.table(),
                figures,
                score.partitionsRead(),
                trial.findings(),
                score.severities(),
                standard.isSound(score),
                why,
                DerivationNotes.of(table, trial.key()),
                reads.stream()
                        .flatMap(read -> project.query(read.read().query().name()).stream())
                        .toList(),
                SchemaCql.of(project.schema(), table.table()),
                trial.edit(),
                new Candidate.Cost(standard.strain(score), standard.burden(score)),
                site.isInPlace() && trial.key().equals(site.source().key()),
                trial.report().forecast().flatMap(TableForecast::reading).flatMap(SampleReading::open));
    }

    private String size() {
        List<String> parts = new ArrayList<>();
        trial.key().partition().stream()
                .filter(part -> !split.parts().contains(part))
                .forEach(part -> parts.add(
                        part instanceof Origin.Bucket bucket ? DerivationNotes.width(bucket) : part.toString()));
        split.bucket().ifPresent(bucket -> parts.add(DerivationNotes.width(bucket)));
        String count = split.shard().isPresent() ? split.shards() + " partitions" : "One partition";
        String layout = count + (parts.isEmpty() ? " in all" : " for each " + WordLists.all(parts));
        return layout
                + figures.map(known -> "; the largest holds " + known.largest()
                                + (known.basis() == Basis.MEASURED ? " in the sample." : " in production."))
                        .orElse("; without data, their size is unknown.");
    }

    private String gain(KeyEvaluation unsplit) {
        return unsplit.report()
                .metrics()
                .filter(whole -> !split.parts().isEmpty() && whole.largest().bytes() > score.comfortable())
                .map(whole -> "Undivided, it would hold " + whole.largest() + ".")
                .orElse("");
    }

    /** A size that rests on the retention holds only if something enforces that. */
    private String expiry() {
        return trial.report()
                .forecast()
                .filter(future -> future.bound() == KeyShape.Bound.RETENTION
                        && table.table().options().defaultTimeToLive() == 0)
                .flatMap(future -> trial.project().entityOf(table.table().id()))
                .filter(entity -> entity.deletes().isEmpty())
                .flatMap(entity -> entity.fact(Quantity.KEEP))
                .map(kept ->
                        "That is with a TTL of " + Amounts.duration(Duration.ofSeconds(Math.round(kept.value()))) + ".")
                .orElse("");
    }

    private String reading() {
        String range = standard.costs()
                .assumedRange(reads, split)
                .map(length -> " That is for a range of " + Amounts.duration(length) + ".")
                .orElse("");
        if (score.partitionsRead() == 1) {
            return split.bucket().isEmpty() ? "" : "A read must name its bucket, and most need only one." + range;
        }
        return score.walks().sentence(figures.isPresent()) + range;
    }

    /** Shards are a poor stand-in for a bucket that the data's times are too coarse for. */
    private String coarseTimes(Optional<PartitionSplit> withFinerTime) {
        if (withFinerTime.isEmpty()) {
            return "";
        }
        Origin.Bucket bucket = split.bucket().orElseThrow();
        PartitionSplit finer = withFinerTime.get();
        return "This key needs " + (bucket.width().toDays() > 0 ? "a time of day" : "a finer time") + ": "
                + bucket.source() + " tells only the " + DerivationNotes.width(bucket)
                + ". Record one if you can: a bucket for each "
                + DerivationNotes.width(finer.bucket().orElseThrow())
                + (finer.shard().isPresent() ? " with " + finer.shards() + " shards" : " with no shards")
                + " is then likely to do better.";
    }

    /** What experts do where keys differ so much that one bucket cannot suit them all. */
    private String remedy(Optional<KeyEvaluation> forLargeKeys) {
        String fewKeys = "buckets or shards to the few large keys only"
                + forLargeKeys.map(KeyExplanation::secondTable).orElse(",")
                + " and record in a small table which keys they are.";
        BucketWalk quiet = score.walks().quiet();
        if (!standard.isShort(quiet)
                && quiet.buckets() > score.walks().busiest().buckets()) {
            return "No one bucket suits both quiet and busy keys. "
                    + (quiet.empty() > 0 ? bucketList(quiet) + " Or give " : "Give ")
                    + fewKeys;
        }
        return standard.failsOnlyLargeKeys(trial)
                ? "It suits 99 keys in 100, and no one bucket suits both them and the busiest. Give " + fewKeys
                : "";
    }

    private static String bucketList(BucketWalk quiet) {
        long holding = Math.max(1, quiet.buckets() - quiet.empty());
        return "Keep a list of each key's buckets that hold rows, in a table of its own, and read only those: about "
                + Amounts.count(holding) + " for a quiet key.";
    }

    private static String secondTable(KeyEvaluation large) {
        return ": keep them in a second table with the key " + large.key()
                + large.report()
                        .metrics()
                        .map(known -> ", whose largest partition holds " + known.largest())
                        .orElse("")
                + ",";
    }

    private String ending() {
        List<Origin> added = trial.key().clustering().stream()
                .map(TrialKey.Ordered::origin)
                .filter(part -> outline.parts().noneMatch(part::equals))
                .toList();
        if (added.isEmpty() || trial.losesRows()) {
            return "";
        }
        if (added.get(added.size() - 1) instanceof Origin.NewId) {
            return "No column of the data is sure to tell rows apart, so each gets a new id.";
        }
        return "Rows are told apart by "
                + WordLists.all(added.stream().map(Origin::toString).toList()) + ".";
    }

    private String widerUse() {
        List<String> optional = outline.partition().stream()
                .filter(part -> !trial.key().partition().contains(part))
                .map(Origin::toString)
                .toList();
        return optional.isEmpty()
                ? ""
                : "For that size, it also serves reads that do not give " + WordLists.all(optional) + ".";
    }

    private String hidden() {
        return trial.impact().hidesAnything() ? trial.impact().description() : "";
    }

    private String keyless() {
        long records = trial.report().analysis().map(TableAnalysis::keylessRows).orElse(0L);
        return records == 0
                ? ""
                : "It cannot hold " + Amounts.count(records, "record") + " without a value for the key.";
    }

    private String severities() {
        List<String> severities = new ArrayList<>();
        Set<Rule> rules = score.severities().keySet();
        if (trial.losesRows()) {
            severities.add(Amounts.percent(figures.map(KeyMetrics::lostShare).orElse(0.0))
                    + " of the rows are overwritten by later ones with the same key");
        }
        if (rules.contains(Rule.LARGE_PARTITION)) {
            severities.add(tooLarge());
        } else if (rules.contains(Rule.UNBOUNDED_PARTITION)) {
            severities.add("partitions grow without bound");
        }
        if (rules.contains(Rule.HOT_PARTITION)) {
            severities.add("one partition takes " + Amounts.percent(score.hottestShare()) + " of the writes");
        } else if (rules.contains(Rule.UNEVEN_NODES)) {
            severities.add("nodes fill unevenly");
        }
        if (rules.contains(Rule.BUCKET_FAN_OUT)) {
            severities.add(Amounts.count(score.partitionsRead()) + " partitions are many for one read");
        }
        if (severities.isEmpty()) {
            return "";
        }
        String list = String.join(", and ", severities);
        return !standard.isSound(score)
                ? "But " + list + "."
                : "Only the write rate, which is not given, can tell whether it matters that " + list + ".";
    }

    private String tooLarge() {
        ByteSize last = new ByteSize(Math.round(score.bytes()));
        return figures.filter(known -> last.exceeds(known.largest())).isPresent()
                ? "at this pace a partition grows to " + last
                : "its size is past the limit of " + limitPassed();
    }

    private ByteSize limitPassed() {
        boolean grave = score.severities().get(Rule.LARGE_PARTITION) == Severity.ERROR;
        return standard.limits()
                .size(grave ? Threshold.PARTITION_ERROR_MEGABYTES : Threshold.PARTITION_WARNING_MEGABYTES);
    }
}
