package keywright.design.edits;

import static keywright.language.diagnostics.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import keywright.data.model.Models;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.schema.Ids;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import org.junit.jupiter.api.Test;

class AttributeDesignTest {
    private static final Identifier USER_ID = new Identifier("user_id");

    private final Project chat = Models.named("chat");

    @Test
    void aRenamedIdentityReachesTheChildrenAndTheTablesKeepTheirData() {
        Project renamed = apply(AttributeDesign.rename("user", USER_ID, new Identifier("uid")));

        assertThat(renamed.model().existing("membership").identity())
                .map(Identifier::text)
                .containsExactly("channel_id", "uid");
        assertThat(renamed.model().existing("message")).isEqualTo(chat.model().existing("message"));
        assertThat(renamed.schema()).isEqualTo(chat.schema());
        assertThat(renamed.feed(table(renamed, "channels_by_user").id())
                        .orElseThrow()
                        .origin(USER_ID))
                .hasToString("uid");
    }

    @Test
    void aNewTypeReachesEveryTableThatRefersToTheColumn() {
        Project retyped = apply(AttributeDesign.retype("user", USER_ID, "bigint"));

        assertThat(retyped.schema().tables())
                .flatMap(Table::columns)
                .filteredOn(column -> column.name().text().matches("(user|author)_id"))
                .hasSize(5)
                .allMatch(column -> column.type() == NativeType.BIGINT);
    }

    @Test
    void aParentIsReferredToByAnotherNameAndByItsOwnAgain() {
        Project editor = apply(AttributeDesign.referBy("membership", "user", new Identifier("member_id")));
        Project back =
                AttributeDesign.referBy("membership", "member_id", USER_ID).applyTo(editor, new Ids(0));

        assertThat(editor.model().existing("membership").identity())
                .map(Identifier::text)
                .containsExactly("channel_id", "member_id");
        assertThat(back).isEqualTo(chat);
    }

    @Test
    void anEntityThatTablesHoldKeepsItsIdWhenItIsRenamed() {
        assertThat(apply(AttributeDesign.renameWithId("user", "person"))
                        .model()
                        .existing("person")
                        .identity())
                .containsExactly(USER_ID);
    }

    @Test
    void aNameThatAChildHasIsRefused() {
        assertRefused(
                        ErrorCode.DUPLICATE_NAME,
                        () -> apply(AttributeDesign.rename("user", USER_ID, new Identifier("emoji"))))
                .hasMessageContaining("reaction");
    }

    private Project apply(Edit edit) {
        return edit.applyTo(chat, Ids.after(chat.schema()));
    }

    private static Table table(Project project, String name) {
        return project.schema().tables().stream()
                .filter(table -> table.name().text().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
