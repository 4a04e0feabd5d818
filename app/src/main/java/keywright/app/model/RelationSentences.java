package keywright.app.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import keywright.analysis.forecast.ChildCounts;
import keywright.app.ui.sentence.Blank;
import keywright.app.ui.sentence.Sentence;
import keywright.data.model.Fact;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.data.model.Unit;
import keywright.design.edits.AttributeDesign;
import keywright.design.edits.EntityDesign;
import keywright.design.edits.TypedNames;
import keywright.design.project.Edit;
import keywright.design.summary.RelationSummary;
import keywright.language.types.Identifier;

/** What is known or assumed of how many children one parent has. */
record RelationSentences(RelationSummary relation, FactBlanks facts, Consumer<Edit> editor) {
    static final String LARGEST = "the largest number or share for one ";

    List<Sentence> all() {
        List<Sentence> sentences = new ArrayList<>(List.of(Sentence.heading("For each " + relation.noun())));
        Blank largest = facts.either(
                LARGEST + relation.parent().role(),
                relation.key(Quantity.LARGEST_SHARE),
                relation.key(Quantity.LARGEST),
                "how many?");
        sentences.add(
                relation.largestAs() == Quantity.LARGEST_SHARE
                        ? Sentence.of("The busiest takes {}{}", largest, busiestRate())
                        : Sentence.of("The largest has {}", largest));
        Optional<Fact> typical = relation.fact(Quantity.TYPICAL)
                .or(() ->
                        relation.counts().map(ChildCounts::median).map(median -> Fact.assumed(median, median, median)));
        sentences.add(Sentence.of(
                "A typical one has {}, gathered over {}",
                facts.of(relation.key(Quantity.TYPICAL), typical, "how many?"),
                facts.of(relation.key(Quantity.WITHIN), "all time")));
        sentences.add(Sentence.of("The {} is named by {} {}", relation.parent().entity(), column(), menu()));
        facts.problems(key -> key.equals(relation.key(key.quantity()))).forEach(sentences::add);
        return sentences;
    }

    private String busiestRate() {
        return relation.child()
                .fact(Quantity.PER_SECOND)
                .flatMap(rate -> relation.fact(Quantity.LARGEST_SHARE).map(share -> rate.value() * share.value()))
                .map(rate -> ", which is " + Unit.RATE.format(rate))
                .orElse("");
    }

    private Blank column() {
        return Blank.typed(
                        "the column that refers to " + relation.parent().role(),
                        relation.column().map(Identifier::toString).orElse(""),
                        text -> editor.accept(AttributeDesign.referBy(
                                relation.child().name(), relation.parent().role(), TypedNames.name(text))))
                .prompting("which column?");
    }

    private Blank menu() {
        String child = relation.child().name();
        Parent parent = relation.parent();
        Map<String, Runnable> choices = new LinkedHashMap<>();
        if (parent.proposed()) {
            choices.put(
                    "Confirm the relation",
                    () -> editor.accept(EntityDesign.change(
                            "Confirm the parent " + parent.role() + " of " + child,
                            child,
                            old -> old.withParent(parent.withProposed(false)))));
        }
        choices.put("Remove the relation", () -> editor.accept(EntityDesign.unrelate(child, parent.role())));
        return Blank.menu("the relation to " + parent.role(), parent.proposed() ? "a guess" : "", choices)
                .looking(parent.proposed() ? Blank.Look.ASSUMED : Blank.Look.STATED);
    }
}
