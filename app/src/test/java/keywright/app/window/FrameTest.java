package keywright.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import keywright.app.ui.Theme;
import keywright.project.Project;
import org.fxmisc.richtext.CodeArea;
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

    /** It is the base class that fails on a colour which CSS cannot find. */
    @Test
    void anEditorThatChangedWhileHiddenComesBackWithItsColours() {
        open(Project.EMPTY);
        CodeArea area = scriptArea();
        command("Hide editor");
        interact(() -> area.replaceText("SELECT a\nFROM b"));
        awaitIdle();
        interact(area::layout);
        System.gc();

        command("Show editor");

        awaitText("#scripts .cql-keyword", "SELECT");
    }

    private double rightEdgeOf(Node node) {
        return read(() -> node.localToScene(node.getLayoutBounds()).getMaxX());
    }
}
