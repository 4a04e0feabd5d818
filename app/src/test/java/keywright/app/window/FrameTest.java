package keywright.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import keywright.app.ui.Theme;
import keywright.project.Project;
import org.junit.jupiter.api.Test;

class FrameTest extends WindowTest {
    @Test
    void aHiddenPaneStaysHiddenAtTheNextLaunch() {
        open(Project.EMPTY);
        assertThat(lookup(".sidebar").tryQuery()).isPresent();

        command("Hide navigator");
        closeWindow();
        open(Project.EMPTY);

        assertThat(lookup(".sidebar").tryQuery()).isEmpty();
    }

    @Test
    void inTheNarrowestWindowTheSchemaGivesWayToRunAndComesBackWithTheRoom() {
        open(Project.EMPTY);

        interact(() -> stage().setWidth(stage().getMinWidth()));

        await("the schema to go", () -> lookup("#schema").tryQuery().isEmpty());
        awaitIdle();
        assertThat(rightEdgeOf(text("#scripts", "Run")))
                .isLessThan(rightEdgeOf(lookup("#editor").query()));

        command("Hide inspector");

        await(
                "the schema to be back",
                () -> lookup("#schema")
                        .tryQuery()
                        .filter(pane -> pane.getLayoutBounds().getWidth() > 200)
                        .isPresent());
    }

    @Test
    void theThemeIsRememberedAtOnce() {
        open(Project.EMPTY);

        command("Switch light and dark");

        assertThat(new Preferences(new UserFolder(configuration())).theme()).isEqualTo(Theme.DARK);
    }

    private double rightEdgeOf(Node node) {
        return read(() -> node.localToScene(node.getLayoutBounds()).getMaxX());
    }
}
