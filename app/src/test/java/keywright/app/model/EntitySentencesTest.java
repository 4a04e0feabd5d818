package keywright.app.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import keywright.app.ui.sentence.Blank;
import keywright.app.ui.sentence.Sentence;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.design.edits.AttributeDesign;
import keywright.design.edits.EntityDesign;
import keywright.design.edits.KeyspaceDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.proposal.EntityTable;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EntitySentencesTest {
    private final Ids ids = new Ids(0);
    private final Set<Identifier> unfolded = new HashSet<>();
    private Project project = Project.EMPTY;

    @BeforeEach
    void describeChannelsAndTheirMessages() {
        for (String name : List.of("channel", "message")) {
            edit(EntityDesign.add(EntityDesign.fresh(project), null));
            edit(AttributeDesign.renameWithId("entity", name));
        }
        edit(EntityDesign.state(new FactKey(Quantity.COUNT, "channel", ""), Fact.stated(200_000)));
        edit(EntityDesign.relate("message", "channel"));
    }

    @Test
    void whatIsTypedIsStatedAndWhatFollowsFromItIsSaid() {
        blank("the rate of message").enter("3,000/s");
        blank("the largest number or share").enter("2%");
        EntityList.lookingAhead(project.model(), this::edit)
                .get(1)
                .blanks()
                .get(0)
                .enter("2 years");

        assertThat(text())
                .contains("[None] at launch, and [3,000/s] added", "The busiest takes [2%], which is 60/s")
                .anyMatch(line -> line.startsWith("That makes 189B after 2 years."));
        assertThat(passages().get(2).chart().orElseThrow().summary())
                .startsWith("The busiest channel has about 3.78B messages.");
    }

    @Test
    void aFactIsAssumedUntilItIsStatedAndAgainOnceItIsCleared() {
        assertThat(blank("the count of message").look()).isEqualTo(Blank.Look.ASSUMED);

        blank("the count of message").enter("60M");
        assertThat(blank("the count of message").look()).isEqualTo(Blank.Look.STATED);

        blank("the count of message").enter(" ");
        assertThat(blank("the count of message").look()).isEqualTo(Blank.Look.ASSUMED);
    }

    @Test
    void aShareAndAnAmountTakeEachOthersPlace() {
        blank("the share or rate of deletes").enter("2%");
        blank("the share or rate of deletes").enter("50 a second");

        assertThat(message().facts().known()).containsOnlyKeys(Quantity.DELETES_PER_SECOND);
        assertThat(text()).contains("A DELETE removes [a row], [oldest first]");
    }

    @Test
    void contradictingFactsAreBothMarkedAndNamed() {
        blank("the count of message").enter("60M");
        blank("the largest number or share").enter("10");

        assertThat(blank("the count of message").look()).isEqualTo(Blank.Look.CONTRADICTED);
        assertThat(blank("the largest number or share").look()).isEqualTo(Blank.Look.CONTRADICTED);
        assertThat(text()).anyMatch(line -> line.contains("is below the mean of 300"));
    }

    @Test
    void nonsenseIsRefusedAndChangesNothing() {
        Project before = project;

        assertThatThrownBy(() -> blank("the time kept").enter("a while")).hasMessageContaining("not a length of time");
        assertThatThrownBy(() -> blank("a new attribute").enter("channel_id")).hasMessageContaining("already has");
        assertThatThrownBy(() -> blank("the type of message_id").enter("list<")).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> blank("the column that refers").enter("")).hasMessageContaining("needs a name");
        assertThat(project).isEqualTo(before);
    }

    @Test
    void anAttributeIsAddedSizedAndGivenToATableThatLacksIt() {
        edit(KeyspaceDesign.ensuring(
                new Identifier("app"),
                EntityTable.missing(project, message()).get(0).addTo(new Identifier("app"), List.of())));

        blank("a new attribute").enter("tags set<text>");
        blank("more about tags").enter("More facts");
        blank("the length of message.tags").enter("4");
        blank("the table for tags").enter("app.messages");

        assertThat(text())
                .contains("It starts with [4] elements, and gains [none]")
                .noneMatch(line -> line.contains("No table"));
        assertThat(project.schema()
                        .tables()
                        .get(0)
                        .column(new Identifier("tags"))
                        .orElseThrow()
                        .type())
                .hasToString("set<text>");
    }

    @Test
    void theIdentityIsTypedOrBuiltColumnByColumn() {
        blank("the columns that tell").enter("Sent_At");
        blank("more about channel_id").enter("Add to the identity");

        assertThat(text()).contains("Each is identified by [sent_at, channel_id]");
    }

    private void edit(Edit edit) {
        project = edit.applyTo(project, ids);
    }

    private Entity message() {
        return project.model().existing("message");
    }

    private List<EntitySentences.Passage> passages() {
        return new EntitySentences(project, message(), this::edit)
                .passages(new AttributeSentences.Unfolded(unfolded, unfolded::add));
    }

    private Stream<Sentence> sentences() {
        return passages().stream().flatMap(passage -> passage.sentences().stream());
    }

    private List<String> text() {
        return sentences().map(Sentence::toString).toList();
    }

    private Blank blank(String name) {
        return sentences()
                .flatMap(sentence -> sentence.blanks().stream())
                .filter(blank -> blank.name().startsWith(name))
                .findFirst()
                .orElseThrow();
    }
}
