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
import keywright.advice.query.FedTable;
import keywright.analysis.findings.Rule;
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

    /** A search seldom takes more measurements than this, which is what its progress is told against. */
    private static final double USUAL_TRIALS = 4;

    private final KeyTarget site;
    private final List<AccessPattern> reads;
    private final TrialKey outline;
    private final Optional<ColumnEvidence> evidence;
    private final SplitOptions splitOptions;
    private final KeyObjective standard;
    private final KeyEvaluator evaluator;
    private final DoubleConsumer progress;
    private final List<KeyEvaluation> trials = new ArrayList<>();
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
        evidence = ColumnEvidence.of(snapshot, site.source(), outline);
        splitOptions = new SplitOptions(site.source(), evidence, outline, entity.map(Entity::time));
        SplitCosts costs = SplitCosts.of(
                forecaster, entity.filter(Entity::complete).isPresent(), evidence, splitOptions.secondsSampled());
        standard = new KeyObjective(
                project.limits(), costs, forecaster.writes().addedPerSecond().isPresent(), Set.of());
        evaluator = new KeyEvaluator(snapshot, site, reads, standard);
    }

    /** The best key, and then up to two that trade otherwise. One with an error is given only if all have one. */
    public List<Candidate> best() {
        TrialKey unique = unique(standard);
        KeyScore best = ranked(standard).findFirst().orElseThrow().score();
        for (Rule rule : best.severities().keySet().stream()
                .sorted(Comparator.comparing(Rule::id))
                .toList()) {
            improve(unique, standard.insistingOn(Set.of(rule)), score -> true);
        }
        improve(unique, standard, score -> score.effort() < best.effort() && !score.isGrave());
        Stream<KeyEvaluation> fit = ranked(standard)
                .filter(trial -> best.isGrave() || !trial.score().isGrave());
        Optional<KeyEvaluation> wider =
                best.severities().isEmpty() ? withShorterPartitionKey(unique, best.split()) : Optional.empty();
        return described(Stream.concat(fit, wider.stream()).limit(SHOWN));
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
        return Optional.of(evaluator.measure(split.addedTo(shorter), split))
                .filter(trial -> trial.score().severities().isEmpty()
                        && trial.report().metrics().isPresent());
    }

    /** The keys that were tried on the way to ending one rule's finding, the most promising first. */
    public List<Candidate> mending(Rule rule) {
        KeyObjective insisting = standard.insistingOn(Set.of(rule));
        unique(insisting);
        return described(ranked(insisting).limit(SHOWN));
    }

    /** A key that the user chose. */
    public Candidate judge(TrialKey key) {
        return described(Stream.of(evaluator.measure(key, PartitionSplit.of(key, outline.partition()))))
                .get(0);
    }

    /** The outline with the first ending that loses no row, or else with the last. Its splits are left in the trials. */
    private TrialKey unique(KeyObjective asked) {
        TrialKey key = outline;
        Iterator<List<TrialKey.Ordered>> endings = endings().iterator();
        while (endings.hasNext()) {
            key = new TrialKey(
                    outline.partition(),
                    Stream.concat(outline.clustering().stream(), endings.next().stream())
                            .toList());
            trials.clear();
            boolean hopeless = measure(key, splitOptions.firstFor(key)).losesRows() && endings.hasNext();
            if (!hopeless && !improve(key, asked, score -> true).losesRows()) {
                break;
            }
        }
        return key;
    }

    /** Where there is no data, or rows are meant to be replaced, today's key says what a row is. */
    private List<List<TrialKey.Ordered>> endings() {
        FedTable source = site.source();
        if (evidence.isPresent() && !source.keepsLatest()) {
            return evidence.get().endings(outline, splitOptions.clock());
        }
        TrialKey today = source.key();
        return List.of(Stream.concat(
                        today.partition().stream()
                                .filter(Origin.Copy.class::isInstance)
                                .map(part -> new TrialKey.Ordered(part, Direction.ASC)),
                        today.clustering().stream())
                .filter(part -> outline.parts().noneMatch(part.origin()::equals))
                .toList());
    }

    private KeyEvaluation improve(TrialKey key, KeyObjective asked, Predicate<KeyScore> wanted) {
        for (int round = 0; round < MOST_CORRECTIONS; round++) {
            Optional<KeyScore> best =
                    ranked(asked).map(KeyEvaluation::score).filter(wanted).findFirst();
            Optional<KeyScore> next = splitOptions.splitsOf(key).stream()
                    .filter(split -> trials.stream()
                            .noneMatch(trial -> trial.score().split().equals(split)))
                    .map(this::foresee)
                    .filter(wanted)
                    .min(asked.bestFirst())
                    .filter(promise -> best.isEmpty() || asked.bestFirst().compare(promise, best.get()) < 0);
            if (next.isEmpty()) {
                break;
            }
            measure(key, next.get().split());
        }
        return ranked(asked).findFirst().orElseThrow();
    }

    /** From the trial whose bucket is most alike. What was hot or uneven stays so unless it is split further. */
    private KeyScore foresee(PartitionSplit split) {
        SplitCosts costs = standard.costs();
        KeyEvaluation nearest = trials.stream()
                .min(Comparator.comparingDouble(trial -> Math.abs(Math.log(
                        costs.filling(split) / costs.filling(trial.score().split())))))
                .orElseThrow();
        KeyScore foreseen =
                standard.foresee(split, costs.partitionsRead(reads, split), nearest.score(), nearest.grows());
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
        KeyEvaluation trial = evaluator.measure(split.addedTo(key), split);
        trials.add(trial);
        return trial;
    }

    private Stream<KeyEvaluation> ranked(KeyObjective asked) {
        return trials.stream().sorted(Comparator.comparing(KeyEvaluation::score, asked.bestFirst()));
    }

    private List<Candidate> described(Stream<KeyEvaluation> chosen) {
        Optional<KeyEvaluation> unsplit = trials.stream()
                .filter(trial -> trial.score().split().parts().isEmpty())
                .findFirst();
        return chosen.map(trial -> new KeyExplanation(trial, outline, reads, standard).candidate(site, unsplit))
                .toList();
    }
}
