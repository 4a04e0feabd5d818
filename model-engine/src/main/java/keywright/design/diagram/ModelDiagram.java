package keywright.design.diagram;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import keywright.data.model.Contradiction;
import keywright.data.model.Entity;
import keywright.data.model.FactKey;
import keywright.design.diagram.card.Card;
import keywright.design.diagram.card.EntityCard;
import keywright.design.diagram.card.Status;
import keywright.design.project.CanvasElement;
import keywright.design.project.CanvasLayout;
import keywright.design.project.Position;
import keywright.design.project.Project;
import keywright.design.summary.EntitySummary;
import keywright.design.summary.RelationSummary;

/** The picture of a project's model: a card for each entity, and a line from each parent to its child. */
public final class ModelDiagram {
    private Project drawn = Project.EMPTY;
    private Diagram unjudged = Diagram.EMPTY;

    public static Diagram of(Project project, Statuses statuses) {
        return new ModelDiagram().sketch(project, statuses);
    }

    /** New verdicts on the project that was sketched last cost no new layout. For one thread. */
    public Diagram sketch(Project project, Statuses statuses) {
        if (!project.equals(drawn)) {
            unjudged = layOut(project);
            drawn = project;
        }
        return unjudged.repainted(
                card -> ((EntityCard) card).withStatuses(table -> statuses.of(new CanvasElement.OfTable(table))));
    }

    private static Diagram layOut(Project project) {
        Set<FactKey> contradicted = Contradiction.in(project.model()).stream()
                .flatMap(found -> Stream.of(found.one(), found.other()))
                .collect(toSet());
        List<Card> cards = new ArrayList<>();
        List<RelationLine> relations = new ArrayList<>();
        for (EntitySummary summary : EntitySummary.ofEach(project)) {
            cards.add(cardOf(summary));
            summary.relations().forEach(relation -> relations.add(lineOf(relation, contradicted)));
        }
        return Spacing.of(new Diagram(List.of(), EntityPlacement.place(cards, relations, project.layout()), List.of()))
                .relating(relations);
    }

    /** New positions for all the entities in a diagram. */
    public static Map<CanvasElement, Position> arranged(Diagram diagram) {
        List<Card> cards = diagram.cards().stream().map(PlacedCard::card).toList();
        return Diagram.EMPTY
                .with(EntityPlacement.place(cards, diagram.relations(), CanvasLayout.EMPTY))
                .positions();
    }

    private static Card cardOf(EntitySummary summary) {
        Entity entity = summary.entity();
        List<EntityCard.HeldIn> tables = summary.tables().stream()
                .map(table -> new EntityCard.HeldIn(table.id(), table.name().text(), Status.UNKNOWN))
                .toList();
        return new EntityCard(
                entity.name(), summary.size(), entity.description(), entity.proposed(), summary.columns(), tables);
    }

    private static RelationLine lineOf(RelationSummary relation, Set<FactKey> contradicted) {
        Status.Verdict verdict = contradicted.contains(relation.key(relation.largestAs()))
                ? Status.Verdict.ERROR
                : relation.isAssumed() ? Status.Verdict.WARNING : Status.Verdict.UNKNOWN;
        return new RelationLine(
                new CanvasElement.OfEntity(relation.parent().entity()),
                new CanvasElement.OfEntity(relation.child().name()),
                relation.key(relation.largestAs()),
                relation.label(),
                verdict);
    }
}
