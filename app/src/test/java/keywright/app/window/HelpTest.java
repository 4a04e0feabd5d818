package keywright.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import keywright.data.model.Entity;
import keywright.design.project.Project;
import org.junit.jupiter.api.Test;

/** The menus, and what the build packs for them: the manual and the list of libraries. */
class HelpTest extends WindowTest {
    private static final String EVENTS = """
            CREATE KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};
            CREATE TABLE k.events (tenant text, at timestamp, PRIMARY KEY (tenant, at));
            """;

    @Test
    void f1OpensTheSectionOnTheFocusedPaneOrThePageOfTheView() {
        open(EVENTS);
        script("");
        push(KeyCode.F1);
        awaitAtTop("Writing");
        push(KeyCode.ESCAPE);

        targetWindow(stage());
        interact(stage()::requestFocus);
        clickOn("#show-capacity");
        awaitIdle();
        push(KeyCode.F1);
        awaitAtTop("Capacity");
        clickOn("#manual .manual-tools .button");
        awaitAtTop("Writing");
    }

    @Test
    void aFindingLinksToItsEntry() {
        open(EVENTS);
        command("Go to Tables");
        script("SELECT * FROM k.events WHERE at = 0 ALLOW FILTERING;");
        push(KeyCode.SHORTCUT, KeyCode.E);
        awaitText("#explanation", "About allow-filtering");
        interact(() -> lookup("#explanation .remark .hyperlink")
                .queryAs(Hyperlink.class)
                .fire());

        awaitAtTop("allow-filtering");
    }

    @Test
    void aboutListsTheLibrariesThatAreShippedWithTheirLicences() {
        launch(null);
        command("About Keywright");
        awaitDialog();

        assertThat(read(() -> lookup(".long-text").queryAs(TextArea.class).getText()))
                .containsPattern("org.commonmark:commonmark:.*\\s+.*\\s+Licence: .*BSD")
                .doesNotContain("junit");
    }

    @Test
    void altAndALetterOpenAMenuWhicheverIsLetGoFirst() {
        open(EVENTS);
        press(KeyCode.ALT, KeyCode.A);
        release(KeyCode.ALT);
        release(KeyCode.A);

        assertThat(read(() -> lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                        .filter(Menu::isShowing)
                        .map(Menu::getText)
                        .toList()))
                .containsExactly("D_ata");
    }

    @Test
    void theQueryMenuOfAViewWithoutQueriesLeadsToThem() {
        open(EVENTS);
        command("Go to Model");
        command("New query");
        awaitText("#query-editor", "events");
        assertThat(project().queries()).hasSize(1);

        command("Go to Capacity");
        command("New script");
        awaitText("#scripts", "Script 1");
    }

    @Test
    void aScriptThatIsAddedFromAViewWithoutAnEditorHasTheFocus() {
        open(Project.EMPTY.withNewEntity(Entity.named("sale")));

        command("New script");
        enter("-- mine");

        assertThat(textIn("#scripts")).contains("-- mine");
    }

    private void awaitAtTop(String heading) {
        Node title = text("#manual .heading", heading);
        targetWindow(title);
        await(heading + " to be at the top", () -> {
            Bounds bounds = title.localToScene(title.getLayoutBounds());
            return bounds.getMinY() >= 0 && bounds.getMinY() < 40;
        });
    }
}
