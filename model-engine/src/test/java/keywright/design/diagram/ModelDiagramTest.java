package keywright.design.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import keywright.analysis.forecast.Question;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Models;
import keywright.data.model.Quantity;
import keywright.design.diagram.figure.Box;
import keywright.design.edits.EntityDesign;
import keywright.design.project.Position;
import keywright.design.project.Project;
import keywright.language.schema.Ids;
import org.junit.jupiter.api.Test;

class ModelDiagramTest {
    private final Project chat = Models.named("chat");

    @Test
    void cardsAndLabelsSayTheFactsAndMarkTheAssumptions() {
        Diagram diagram = ModelDiagram.of(chat, Statuses.UNKNOWN);

        assertThat(diagram.cards().get(2).card().description())
                .startsWith("Entity membership, 60M: channel_id, user_id, role, joined_at. Table members_by_channel");
        assertThat(diagram.relations())
                .map(line -> String.join(", ", line.label()) + " " + line.verdict())
                .contains(
                        "300 for each channel, at most 2M UNKNOWN",
                        "busiest channel, takes 2% UNKNOWN",
                        "at most 50,000, within 1 hour UNKNOWN")
                .anyMatch(label -> label.matches("busiest author, takes .*\\? WARNING"));
    }

    @Test
    void childrenStandBelowTheirParentsAndNoLabelIsHidden() {
        Diagram diagram = ModelDiagram.of(chat, Statuses.UNKNOWN);
        List<Box> boxes =
                new ArrayList<>(diagram.cards().stream().map(PlacedCard::box).toList());

        assertThat(diagram.relations())
                .allMatch(line -> diagram.boxOf(line.parent()).orElseThrow().bottom()
                        < diagram.boxOf(line.child()).orElseThrow().y());
        for (Arrow label : diagram.arrows()
                .subList(diagram.relations().size(), 2 * diagram.relations().size())) {
            assertThat(boxes).noneMatch(label.bounds()::intersects);
            boxes.add(label.bounds());
        }
    }

    @Test
    void anyRelationsCanBeDrawnWhereverTheCardsStand() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 100; round++) {
            Project project = Project.EMPTY;
            for (int entity = 0; entity < 4; entity++) {
                Position place = new Position(40 * random.nextInt(12), 40 * random.nextInt(12));
                project = EntityDesign.add(EntityDesign.fresh(project), random.nextBoolean() ? place : null)
                        .applyTo(project, new Ids(0));
            }
            for (int relation = 0; relation < 5; relation++) {
                List<Entity> all = project.entities();
                project = EntityDesign.relate(
                                all.get(random.nextInt(4)).name(),
                                all.get(random.nextInt(4)).name())
                        .applyTo(project, new Ids(0));
            }

            assertThat(ModelDiagram.of(project, Statuses.UNKNOWN).arrows()).hasSize(10);
        }
    }

    @Test
    void theSvgShowsTheModelAndTheTablesAndListsTheAssumptions() {
        Question body = new Question(new FactKey(Quantity.SIZE, "message", "<body>"), Fact.assumed(120, 40, 400));

        assertThat(Svg.of(chat, Statuses.UNKNOWN, List.of(body)))
                .contains(">membership<", ">at most 2M<", ">PARTITION KEY<")
                .contains("How long is message.&lt;body&gt;? The forecast assumes 120 B, from 40 B to 400 B.");
    }
}
