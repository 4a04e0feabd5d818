package keywright.design.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import keywright.analysis.cost.SavedQuery;
import keywright.data.dataset.Feed;
import keywright.data.model.Models;
import keywright.data.model.Parent;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Position;
import keywright.design.project.Project;
import keywright.language.schema.Ids;
import org.junit.jupiter.api.Test;

class EntityDesignTest {
    private final Project chat = Models.named("chat");

    private static Project after(Project project, Edit... edits) {
        Project edited = project;
        for (Edit edit : edits) {
            edited = edit.applyTo(edited, new Ids(0));
        }
        return edited;
    }

    @Test
    void whatRefersToAnEntityFollowsItsNewName() {
        Project before = after(
                chat,
                LayoutDesign.move("Move", Map.of(new CanvasElement.OfEntity("channel"), new Position(1, 2))),
                QueryDesign.change(
                        "Is member", query -> query.withCause(new SavedQuery.Cause("message", 1, "membership"))));

        Project renamed =
                after(before, EntityDesign.rename("channel", "room"), EntityDesign.rename("membership", "seat"));

        assertThat(renamed.model().existing("message").parents())
                .extracting(Parent::entity)
                .containsExactly("room", "user");
        assertThat(renamed.layout().positions()).containsOnlyKeys(new CanvasElement.OfEntity("room"));
        assertThat(renamed.feeds().values())
                .extracting(Feed::entity)
                .contains("seat")
                .doesNotContain("membership");
        assertThat(renamed.query("Is member").orElseThrow().cause().forEach()).isEqualTo("seat");
    }

    @Test
    void aRemovedEntityLeavesItsTablesAndChildren() {
        Project fewer =
                after(chat, new SelectedParts(List.of(new CanvasElement.OfEntity("message")), List.of()).removal());

        assertThat(fewer.schema()).isEqualTo(chat.schema());
        assertThat(fewer.feeds()).hasSize(4);
        assertThat(fewer.model().existing("reaction").parents())
                .extracting(Parent::entity)
                .containsExactly("user");
    }

    @Test
    void aSecondRelationToOneParentGetsAColumnOfItsOwn() {
        Project related =
                after(chat, EntityDesign.relate("membership", "user"), EntityDesign.relate("message", "message"));

        assertThat(related.model().existing("membership").parents())
                .extracting(Parent::role)
                .containsExactly("channel", "user", "other_user_id");
        assertThat(related.model().existing("message").parent("parent_id")).isPresent();
    }

    @Test
    void aNameThatIsTakenIsRefused() {
        assertThatThrownBy(() -> after(chat, EntityDesign.rename("user", "channel")))
                .hasMessageContaining("already an entity");
    }
}
