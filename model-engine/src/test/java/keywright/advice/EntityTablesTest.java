package keywright.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import keywright.analysis.cost.SavedQuery;
import keywright.data.model.ApplicationModel;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Models;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.design.edits.ColumnAddress;
import keywright.design.edits.ColumnDesign;
import keywright.design.edits.EntityDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusals;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EntityTablesTest {
    private static final Identifier CHAT = new Identifier("chat");

    private final Workspace workspace =
            Designs.open(Project.EMPTY.withModel(Models.named("chat").model()));

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void givesATableByIdentityThenOneForEachParentAndThenADraft() {
        for (int drag = 0; drag < 4; drag++) {
            drag("message");
        }

        assertThat(keys())
                .containsExactly(
                        "messages (message_id)",
                        "messages_by_channel (channel_id, message_id DESC)",
                        "messages_by_author (author_id, message_id DESC)",
                        "messages_1 (())");
        assertThat(Designs.table(workspace.project(), "messages").columns())
                .extracting(column -> column.name() + " " + column.type())
                .containsExactly("message_id timeuuid", "channel_id uuid", "author_id uuid", "body text");
    }

    @Test
    void partitionsByAParentWithinTheIdentity() {
        drag("membership");
        drag("membership");
        drag("reaction");

        assertThat(keys())
                .containsExactly(
                        "memberships_by_channel (channel_id, user_id)",
                        "memberships_by_user (user_id, channel_id)",
                        "reactions_by_message (message_id, emoji, user_id)");
    }

    @Test
    void givesAParentsColumnTheTypeThatItHasInTheParentsTable() {
        drag("user");
        Table users = Designs.table(workspace.project(), "users");
        workspace.edit(ColumnDesign.retype(
                new ColumnAddress(users.id(), users.partitionKey().get(0).id()), NativeType.BIGINT));
        drag("message");

        assertThat(Designs.table(workspace.project(), "messages").column(new Identifier("author_id")))
                .map(Column::type)
                .contains(NativeType.BIGINT);
    }

    @Test
    void servesTheQueriesThatAskForTheEntityInOneStep() {
        workspace.edit(new Edit(
                "Ask",
                (project, ids) -> project.withQueries(List.of(
                        new SavedQuery("By id", "SELECT * FROM user WHERE user_id = ?", CHAT),
                        new SavedQuery("By email", "SELECT user_id FROM user WHERE email = ?", CHAT),
                        new SavedQuery("Like", "SELECT * FROM user WHERE email LIKE 'a%'", CHAT)))));
        drag("user");

        Project project = workspace.project();
        assertThat(keys()).hasSize(2).first().isEqualTo("user (user_id)");
        assertThat(keys().get(1)).startsWith("user_by_email (email");
        assertThat(Designs.read(project, "By email").isServed(project.schema())).isTrue();
        workspace.undo();
        assertThat(keys()).isEmpty();
    }

    @Test
    void measuresAnEntityFromAFileAndKeepsWhatWasStated(@TempDir Path folder) throws IOException {
        workspace.edit(EntityDesign.add(
                Entity.named("post")
                        .withIdentity(List.of(new Identifier("postId")))
                        .withParent(Parent.of("channel")),
                null));
        DataFile file =
                DataFile.at(Files.writeString(folder.resolve("posts.csv"), """
                post_id,channel_id,at,body
                1,a,2025-01-01T00:00:00Z,four
                2,a,2025-01-01T00:00:10Z,
                3,a,2025-01-01T00:00:20Z,sixsix
                4,b,2025-01-01T00:00:40Z,eighteig
                """).toString());
        workspace.edit(workspace.measure("post", file, share -> {}));

        ApplicationModel model = workspace.project().model();
        assertThat(model.existing("post").sample()).isNotNull();
        assertThat(model.fact(new FactKey(Quantity.PER_SECOND, "post", ""))).contains(Fact.measured(0.1));
        assertThat(model.fact(new FactKey(Quantity.LARGEST_SHARE, "post", "channel")))
                .contains(Fact.measured(0.75));
        assertThat(model.fact(new FactKey(Quantity.SIZE, "post", "body"))).contains(Fact.measured(6));
        assertThat(model.fact(new FactKey(Quantity.NULL_SHARE, "post", "body"))).contains(Fact.measured(0.25));
        drag("post");
        assertThat(Designs.table(workspace.project(), "posts").columns())
                .extracting(column -> column.name().text())
                .containsExactly("postId", "channel_id", "at", "body");

        workspace.edit(workspace.measure("channel", file, share -> {}));
        assertThat(workspace.project().model().existing("channel").facts().known())
                .isEqualTo(Map.of(Quantity.COUNT, Fact.stated(200_000)));
        Refusals.assertRefused(ErrorCode.UNKNOWN_COLUMN, () -> workspace.measure("user", file, share -> {}))
                .hasMessageContaining("user_id");
    }

    private void drag(String entity) {
        workspace.edit(new EntityTables(workspace.snapshot(), entity, share -> {}).edit(CHAT));
    }

    private List<String> keys() {
        Project project = workspace.project();
        return project.schema().tables().stream()
                .map(table -> table.name() + " " + TrialKey.of(table, project.feed(table.id())))
                .toList();
    }
}
