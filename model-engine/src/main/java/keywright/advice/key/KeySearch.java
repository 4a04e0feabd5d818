package keywright.advice.key;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keywright.advice.query.AccessPattern;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.forecast.Forecaster;
import keywright.data.dataset.Origin;
import keywright.data.model.Entity;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Direction;
import keywright.language.schema.Table;
import keywright.workspace.Snapshot;

/**
 * Completes the outline of a key. It first makes rows unique. From that one measurement it foresees every bucket and
 * number of shards by arithmetic, and measures only those that promise to beat the best so far.
 *
 * <p>Interrupting the thread cancels it. Its methods throw a {@link Refusal} if the table can have no such key.
 */
public final class KeySearch {
    private static final int MOST_CORRECTIONS = 4;
    private static final int SHOWN = 3;

    /** A read of up to so many partitions is not worth avoiding by treating some keys apart. */
    private static final int FEW_PARTITIONS = 4;

    /** A search seldom takes more measurements than this, which is what its progress is told against. */
    private static final double USUAL_TRIALS = 4;

    private final KeyTarget site;
    private final List<AccessPattern> reads;
    private final TrialKey outline;
    private final RowIdentity identity;
    private final SplitOptions splitOptions;

    private final KeyEvaluator evaluator;
    private final DoubleConsumer progress;
    private final List<KeyEvaluation> trials = new ArrayList<>();
    private KeyObjective standard;
    private int measured;

    public KeySearch(
            Snapshot snapshot, KeyTarget site, TrialKey outline, List<AccessPattern> reads, DoubleConsumer progress) {
        Project project = snapshot.project();
        Table table = site.source().table();
        Optional<Entity> entity = project.entityOf(table.id());
        Forecaster forecaster = snapshot.forecasterOfInstances(table);
        this.site = site;
        this.reads = List.copyOf(reads);
        this.outline = outline;
        this.progress = progress;
        Optional<ColumnEvidence> evidence = ColumnEvidence.of(snapshot, site.source(), outline);
        identity = new RowIdentity(project, site, evidence, forecaster.writes());
        splitOptions = new SplitOptions(site.source(), evidence, outline, entity.map(Entity::time), identity, reads);
        SplitCosts costs =
                SplitCosts.of(forecaster, entity.filter(Entity::complete).isPresent(), splitOptions.secondsSampled());
        standard = new KeyObjective(
                project.limits(), costs, forecaster.writes().addedPerSecond().orElse(0), Set.of());
        evaluator = new KeyEvaluator(snapshot, site, reads);
    }

    /**
     * The best key, and then up to two that trade otherwise. One with an error is given only if all have one, or if the
     * error is that of a few large keys, for whose sake every other key's reader would pay.
     */
    public List<Candidate> best() {
        TrialKey unique = unique(Set.of());
        KeyScore best = ranked(standard.bestFirst()).findFirst().orElseThrow().score();
        for (Rule rule : best.severities().keySet().stream()
                .sorted(Comparator.comparing(Rule::id))
                .toList()) {
            improve(unique, standard.insistingOn(Set.of(rule)).bestFirst(), score -> true);
        }
        improve(
                unique,
                standard.bestFirst(),
                score -> standard.effort(score) < standard.effort(best) && !score.isGrave());
        List<KeyEvaluation> fit = new ArrayList<>(ranked(standard.bestFirst())
                .filter(trial -> best.isGrave() || !trial.score().isGrave())
                .filter(trial -> trial.score().equals(best)
                        || standard.isShort(trial.score().walks().quiet()))
                .toList());
        if (fit.get(0).score().partitionsRead() > FEW_PARTITIONS) {
            spareQuietKeys(unique, fit);
        }
        Optional<KeyEvaluation> wider =
                best.severities().isEmpty() ? withShorterPartitionKey(unique, best.split()) : Optional.empty();
        return Stream.concat(fit.stream(), wider.stream())
                .distinct()
                .limit(SHOWN)
                .map(trial -> described(trial, forLargeKeys(unique, trial)))
                .toList();
    }

    /** Adds what experts do where the busiest key makes every other's reader pay: a list of buckets, or large keys apart. */
    private void spareQuietKeys(TrialKey key, List<KeyEvaluation> fit) {
        KeyScore first = fit.get(0).score();
        forOrdinaryKeys(key, fit.get(0)).ifPresent(trial -> fit.add(isBearable(first) ? 1 : 0, trial));
        if (first.split().shards() > 1 || !isBearable(first)) {
            improve(key, standard.bestFirst(), standard::worksWithList).ifPresent(trial -> fit.add(0, trial));
        }
    }

    /** The key for a table of just the few large keys, if a trial suits all but those. */
    private Optional<KeyEvaluation> forLargeKeys(TrialKey key, KeyEvaluation trial) {
        return standard.failsOnlyLargeKeys(trial)
                ? improve(
                        key,
                        Comparator.comparing(KeyScore::forBusiestKey, standard.bestFirst()),
                        score -> !score.isGrave())
                : Optional.empty();
    }

    /** The simplest key that is simpler than another, and suits all but the few busiest keys. */
    private Optional<KeyEvaluation> forOrdinaryKeys(TrialKey key, KeyEvaluation best) {
        return splits(key)
                .filter(split -> standard.suitsOrdinaryKeys(split, best.bytesPerRow()))
                .map(this::foresee)
                .filter(score -> standard.isShort(score.walks().quiet())
                        && standard.effort(score) < standard.effort(best.score()))
                .min(Comparator.comparingDouble(standard::effort).thenComparingDouble(KeyScore::bytes))
                .map(score -> trialOf(score.split()).orElseGet(() -> measure(key, score.split())))
                .filter(trial -> !trial.losesRows());
    }

    /** A quiet key's long walk is borne if the buckets are plain days or longer, and most reads need few. */
    private boolean isBearable(KeyScore score) {
        return !score.isGrave()
                && (standard.isShort(score.walks().quiet())
                        || (standard.isShort(score.walks().typical())
                                && score.split().isPlainDaysOrLonger()));
    }

    /** The same columns, with the last of the partition key as the first clustering column; if that is sound too. */
    private Optional<KeyEvaluation> withShorterPartitionKey(TrialKey key, PartitionSplit split) {
        int last = key.partition().size() - 1;
        if (last < 1 || !key.partition().stream().allMatch(Origin.Copy.class::isInstance)) {
            return Optional.empty();
        }
        TrialKey.Ordered moved = new TrialKey.Ordered(key.partition().get(last), Direction.ASC);
        TrialKey shorter = new TrialKey(
                key.partition().subList(0, last),
                Stream.concat(Stream.of(moved), key.clustering().stream()).toList());
        return Optional.of(evaluator.measure(split.addedTo(shorter, site.source()), split, standard))
                .filter(trial -> trial.score().severities().isEmpty()
                        && trial.report().metrics().isPresent());
    }

    /**
     * The keys that were tried on the way to ending a finding, the most promising first; none that most reads would suffer
     * from. Where no key with a short walk ends an error altogether, the best key follows, which may leave a warning.
     */
    public List<Candidate> mending(Finding finding) {
        Rule rule = finding.rule();
        TrialKey unique = unique(Set.of(rule));
        KeyObjective insisting = standard.insistingOn(Set.of(rule));
        Optional<KeyEvaluation> clean = improve(
                unique,
                insisting.bestFirst(),
                score -> !score.severities().containsKey(rule)
                        && insisting.isShort(score.walks().quiet()));
        Comparator<KeyScore> order = (finding.severity() == Severity.ERROR ? standard : insisting).bestFirst();
        Predicate<KeyScore> readable = score -> standard.isShort(score.walks().typical());
        if (clean.isEmpty()) {
            improve(unique, order, readable);
        }
        return Stream.concat(clean.stream(), ranked(order).filter(trial -> readable.test(trial.score())))
                .distinct()
                .limit(SHOWN)
                .map(trial -> described(trial, Optional.empty()))
                .toList();
    }

    /** A key that the user chose. */
    public Candidate judge(TrialKey key) {
        PartitionSplit split = PartitionSplit.of(key, outline.partition());
        standard = standard.with(evaluator.survey(key, split, standard.costs()));
        KeyEvaluation trial = evaluator.measure(key, split, standard);
        trials.add(trial);
        return described(trial, forLargeKeys(split.takenFrom(key), trial));
    }

    /** The outline with the first ending that loses no row, or else with the last. Its splits are left in the trials. */
    private TrialKey unique(Set<Rule> insisted) {
        TrialKey key = outline;
        Iterator<TrialKey> keys =
                identity.completing(outline, splitOptions.clock()).iterator();
        while (keys.hasNext()) {
            key = keys.next();
            trials.clear();
            PartitionSplit first = splitOptions.firstFor(key);
            standard = standard.with(evaluator.survey(first.addedTo(key, site.source()), first, standard.costs()));
            boolean hopeless = measure(key, first).losesRows() && keys.hasNext();
            if (!hopeless
                    && !improve(key, standard.insistingOn(insisted).bestFirst(), score -> true)
                            .orElseThrow()
                            .losesRows()) {
                break;
            }
        }
        return key;
    }

    /** A bucket divides nothing if the key already holds a time that is as narrow. */
    private Stream<PartitionSplit> splits(TrialKey key) {
        return splitOptions.splitsOf(key).stream()
                .filter(split -> split.bucket().isEmpty()
                        || split.seconds() < standard.costs().open());
    }

    private Optional<KeyEvaluation> trialOf(PartitionSplit split) {
        return trials.stream()
                .filter(trial -> trial.score().split().equals(split))
                .findFirst();
    }

    /** Measures the wanted splits that promise to beat the best so far, and gives the best trial that is wanted. */
    private Optional<KeyEvaluation> improve(TrialKey key, Comparator<KeyScore> bestFirst, Predicate<KeyScore> wanted) {
        for (int round = 0; round < MOST_CORRECTIONS; round++) {
            Optional<KeyScore> best =
                    ranked(bestFirst).map(KeyEvaluation::score).filter(wanted).findFirst();
            Optional<KeyScore> next = splits(key)
                    .filter(split -> trialOf(split).isEmpty())
                    .map(this::foresee)
                    .filter(wanted)
                    .min(bestFirst)
                    .filter(promise -> best.isEmpty() || bestFirst.compare(promise, best.get()) < 0);
            if (next.isEmpty()) {
                break;
            }
            measure(key, next.get().split());
        }
        return ranked(bestFirst).filter(trial -> wanted.test(trial.score())).findFirst();
    }

    /** From the trial whose bucket is most alike. What was hot or uneven stays so unless it is split further. */
    private KeyScore foresee(PartitionSplit split) {
        SplitCosts costs = standard.costs();
        KeyEvaluation nearest = trials.stream()
                .min(Comparator.comparingDouble(trial -> Math.abs(Math.log(
                        costs.filling(split) / costs.filling(trial.score().split())))))
                .orElseThrow();
        KeyScore foreseen = standard.foresee(split, costs.walks(reads, split), nearest.score(), nearest.grows());
        for (KeyEvaluation trial : trials) {
            KeyScore known = trial.score();
            if (split.shards() <= known.split().shards()) {
                foreseen = foreseen.sharing(Rule.HOT_PARTITION, known);
                foreseen = split.seconds() >= known.split().seconds()
                        ? foreseen.sharing(Rule.UNEVEN_NODES, known)
                        : foreseen;
            }
            foreseen = split.bucket().isEmpty() ? foreseen.sharing(Rule.UNBOUNDED_PARTITION, known) : foreseen;
        }
        return foreseen;
    }

    private KeyEvaluation measure(TrialKey key, PartitionSplit split) {
        progress.accept(1 - Math.exp(- ++measured / USUAL_TRIALS));
        KeyEvaluation trial = evaluator.measure(split.addedTo(key, site.source()), split, standard);
        trials.add(trial);
        return trial;
    }

    private Stream<KeyEvaluation> ranked(Comparator<KeyScore> bestFirst) {
        return trials.stream().sorted(Comparator.comparing(KeyEvaluation::score, bestFirst));
    }

    private Candidate described(KeyEvaluation chosen, Optional<KeyEvaluation> forLargeKeys) {
        Optional<KeyEvaluation> unsplit = trials.stream()
                .filter(trial -> trial.score().split().parts().isEmpty())
                .findFirst();
        Optional<PartitionSplit> withFinerTime =
                splitOptions.withFinerTime(chosen.score().split(), chosen.key()).stream()
                        .map(this::foresee)
                        .min(standard.bestFirst())
                        .filter(finer -> standard.bestFirst().compare(finer, chosen.score()) < 0)
                        .map(KeyScore::split);
        return new KeyExplanation(chosen, outline, reads, standard)
                .candidate(site, new KeyExplanation.Rivals(unsplit, forLargeKeys, withFinerTime));
    }
}
