package keywright.app.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.app.ui.sentence.Blank;
import keywright.app.ui.sentence.Sentence;
import keywright.data.model.DeleteStyle;
import keywright.data.model.Entity;
import keywright.data.model.FactKey;
import keywright.data.model.Generation;
import keywright.data.model.Quantity;
import keywright.data.model.Sample;
import keywright.data.model.Unit;
import keywright.design.charts.ChildrenChart;
import keywright.design.edits.EntityDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.summary.EntityColumn;
import keywright.design.summary.EntitySummary;
import keywright.design.summary.RelationSummary;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;

/** All that is known or assumed of an entity, as sentences that edit it. */
final class EntitySentences {
    private static final Identifier USUAL_TIME = new Identifier("created_at");

    /** Sentences that belong together, with a chart under them if they have one. */
    record Passage(String key, List<Sentence> sentences, Optional<ChildrenChart> chart) {
        static Passage of(String key, List<Sentence> sentences) {
            return new Passage(key, sentences, Optional.empty());
        }
    }

    private final Entity entity;
    private final EntitySummary summary;
    private final FactBlanks facts;
    private final Consumer<Edit> editor;

    /** The editor throws a {@link Refusal} for an edit that it does not make. */
    EntitySentences(Project project, Entity entity, Consumer<Edit> editor) {

        this.entity = entity;
        this.editor = editor;
        summary = new EntitySummary(project, entity);
        facts = new FactBlanks(project, summary, editor);
    }

    /** Every entity, with the child itself last. */
    static List<String> possibleParents(Project project, String child) {
        return project.entities().stream()
                .map(Entity::name)
                .sorted(Comparator.<String, Boolean>comparing(child::equals)
                        .thenComparing(String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** The names of the blanks that lead to a fact, the best first. An attribute without a name is one to be added. */
    static List<String> blanksNear(FactKey key) {
        return switch (key.quantity().owner()) {
            case PROJECT, ENTITY -> List.of(key.toString());
            case PARENT -> List.of(key.toString(), RelationSentences.LARGEST + key.part());
            case ATTRIBUTE ->
                key.part().isEmpty()
                        ? List.of(AttributeSentences.NEW)
                        : List.of(
                                key.toString(),
                                AttributeSentences.NAME + key.part(),
                                AttributeSentences.MORE + key.part());
        };
    }

    List<Passage> passages(AttributeSentences.Unfolded unfolded) {
        List<Passage> passages = new ArrayList<>();
        AttributeSentences attributes = new AttributeSentences(summary, facts, editor, unfolded);
        passages.add(Passage.of("identity", attributes.opening()));
        passages.add(Passage.of("how many", howMany()));
        for (RelationSummary relation : summary.relations()) {
            passages.add(new Passage(
                    "parent " + relation.parent().role(),
                    new RelationSentences(relation, facts, editor).all(),
                    ChildrenChart.of(relation)));
        }
        passages.add(Passage.of("attributes", attributes.all()));
        passages.add(Passage.of("records", records()));
        return passages;
    }

    private List<Sentence> howMany() {
        List<Sentence> sentences = new ArrayList<>(List.of(Sentence.heading("How many")));
        sentences.add(Sentence.of(
                "{} at launch, and {} added",
                facts.of(key(Quantity.COUNT), entity.sample() == null ? "None" : "Some"),
                facts.of(key(Quantity.PER_SECOND), entity.sample() == null ? "none" : "how many?")));
        if (summary.fact(Quantity.PER_SECOND).isPresent() || entity.facts().has(Quantity.PEAK_PER_SECOND)) {
            sentences.add(Sentence.of("At the peak, {} are added", facts.of(key(Quantity.PEAK_PER_SECOND), "as many")));
        }
        sentences.add(
                Sentence.of("Its time is {}, and it is kept {}", time(), facts.of(key(Quantity.KEEP), "for ever")));
        sentences.add(Sentence.of(
                "{} are edited, and {} deleted",
                facts.either(
                        "the share or rate of edits",
                        key(Quantity.EDITED_SHARE),
                        key(Quantity.EDITS_PER_SECOND),
                        "None"),
                facts.either(
                        "the share or rate of deletes",
                        key(Quantity.DELETED_SHARE),
                        key(Quantity.DELETES_PER_SECOND),
                        "none")));
        entity.deletes().map(this::deleting).ifPresent(sentences::add);
        if (summary.fact(Quantity.PER_SECOND).isPresent()) {
            sentences.add(Sentence.note("That makes " + Unit.COUNT.format(summary.countAtHorizon()) + " after "
                    + Unit.SPAN.format(summary.horizon()) + "."
                    + (entity.time() == null ? " Choose its time, so that tables can sort and bucket by it." : "")));
        }
        facts.problems(key -> key.entity().equals(entity.name()) && key.part().isEmpty())
                .forEach(sentences::add);
        return sentences;
    }

    private Blank time() {
        List<Identifier> columns =
                summary.columns().stream().map(EntityColumn::name).toList();
        Stream<Identifier> offered = Stream.concat(
                summary.columns().stream().filter(column -> !column.inherited()).map(EntityColumn::name),
                Stream.of(USUAL_TIME).filter(usual -> !entity.hasRecords()));
        return Blank.chosen(
                "the column that says when one was written",
                Optional.ofNullable(entity.time()),
                Stream.concat(offered.distinct().map(Optional::of), Stream.of(Optional.<Identifier>empty()))
                        .toList(),
                time -> time.map(column -> column + (columns.contains(column) ? "" : " (new)"))
                        .orElse("not stored"),
                time -> change("time", old -> old.withTime(time.orElse(null))));
    }

    private Sentence deleting(DeleteStyle style) {
        return Sentence.of(
                "A DELETE removes {}, {}",
                Blank.chosen(
                        "what one DELETE removes",
                        style.scope(),
                        List.of(DeleteStyle.Scope.values()),
                        scope -> switch (scope) {
                            case ROW -> "a row";
                            case RANGE -> "a range of rows";
                            case PARTITION -> "a partition";
                        },
                        scope -> change("deletes", old -> old.withDeleteStyle(new DeleteStyle(scope, style.order())))),
                Blank.chosen(
                        "which rows are deleted first",
                        style.order(),
                        List.of(DeleteStyle.Order.values()),
                        order -> order == DeleteStyle.Order.OLDEST ? "oldest first" : "at random",
                        order -> change("deletes", old -> old.withDeleteStyle(new DeleteStyle(style.scope(), order)))));
    }

    private List<Sentence> records() {
        Sample sample = entity.sample();
        Generation generation = entity.generation();
        if (sample != null) {
            Blank coverage = Blank.ofCoverage(
                    sample.coverage(), each -> change("sample", old -> old.withSample(sample.withCoverage(each))));
            return List.of(
                    Sentence.heading("Records"),
                    Sentence.of(
                            "{} holds {} {}",
                            Path.of(sample.file().path()).getFileName(),
                            coverage,
                            Blank.menu(
                                    "the file",
                                    "",
                                    Map.of(
                                            "Stop using the file",
                                            () -> change("sample", old -> old.withSample(null))))));
        }
        if (generation == null) {
            return List.of();
        }
        Blank extent = Blank.chosen(
                "how the generated records relate to production",
                generation.complete(),
                List.of(false, true),
                complete -> complete ? "all there will be" : "a sample",
                complete -> change("records", old -> old.withComplete(complete)));
        return List.of(
                Sentence.heading("Records"),
                Sentence.of("Recipes make {}, {}", Amounts.count(generation.rows(), "record"), extent));
    }

    private FactKey key(Quantity quantity) {
        return FactKey.of(entity, quantity);
    }

    private void change(String what, UnaryOperator<Entity> change) {
        editor.accept(EntityDesign.change("Change the " + what + " of " + entity.name(), entity.name(), change));
    }

    Sentence description() {
        return Sentence.of(
                "{}",
                Blank.typed(
                                "the description of " + entity.name(),
                                entity.description(),
                                text -> change("description", old -> old.withDescription(text)))
                        .prompting("Add a description"));
    }
}
