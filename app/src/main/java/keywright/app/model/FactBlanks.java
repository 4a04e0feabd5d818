package keywright.app.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keywright.app.ui.sentence.Blank;
import keywright.app.ui.sentence.Sentence;
import keywright.data.model.Contradiction;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.data.model.Unit;
import keywright.design.edits.EntityDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.summary.EntitySummary;
import keywright.language.diagnostics.Refusal;

/** Makes the blanks of an entity's facts, each of which shows where its value came from. */
final class FactBlanks {
    private final EntitySummary summary;
    private final Consumer<Edit> editor;
    private final List<Contradiction> contradictions;

    FactBlanks(Project project, EntitySummary summary, Consumer<Edit> editor) {
        this.summary = summary;
        this.editor = editor;
        contradictions = Contradiction.in(project.model());
    }

    /** The prompt stands for a fact that is neither known nor assumed. */
    Blank of(FactKey key, String prompt) {
        return of(key, summary.fact(key), prompt);
    }

    Blank of(FactKey key, Optional<Fact> shown, String prompt) {
        Blank blank = Blank.ofFact(key, shown, editor).prompting(prompt);
        return contradictions.stream().anyMatch(found -> key.equals(found.one()) || key.equals(found.other()))
                ? blank.looking(Blank.Look.CONTRADICTED)
                : blank;
    }

    /** One blank for a fact that can be given as a share or as an amount. What is typed decides which. */
    Blank either(String name, FactKey share, FactKey amount, String prompt) {
        Blank shown = of(summary.fact(share).isPresent() ? share : amount, prompt);
        return Blank.typed(name, shown.text(), text -> editor.accept(stating(share, amount, text)))
                .prompting(prompt)
                .looking(shown.look());
    }

    private static Edit stating(FactKey share, FactKey amount, String text) {
        boolean isShare = text.matches("(?i).*(%|percent)|0?\\.\\d+");
        FactKey given = isShare ? share : amount;
        Edit state = EntityDesign.state(given, text.isEmpty() ? null : parse(given.quantity(), text));
        return Edit.ofAll(state.label(), List.of(EntityDesign.state(isShare ? amount : share, null), state));
    }

    private static Fact parse(Quantity quantity, String text) {
        try {
            return quantity.parse(text);
        } catch (Refusal refusal) {
            if (quantity.unit() == Unit.SHARE) {
                throw refusal;
            }
            throw new Refusal(refusal.code(), refusal.diagnostic().message(), "Or give a share, such as 2%.");
        }
    }

    /** A sentence for each contradiction that starts from one of some facts. Each is said once on an entity's page. */
    Stream<Sentence> problems(Predicate<FactKey> among) {
        return contradictions.stream()
                .filter(found ->
                        among.test(found.one().entity().equals(summary.entity().name()) ? found.one() : found.other()))
                .map(found -> Sentence.problem(found.message()));
    }
}
