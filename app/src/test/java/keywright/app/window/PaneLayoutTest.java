package keywright.app.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Set;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.stage.Window;
import keywright.app.ui.Theme;
import keywright.design.edits.ColumnAddress;
import keywright.design.edits.ColumnDesign;
import keywright.design.edits.ColumnSlot;
import keywright.design.edits.KeyZone;
import keywright.design.examples.Example;
import keywright.design.project.Project;
import keywright.language.schema.Table;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class PaneLayoutTest extends WindowTest {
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
    void aNewUsersCanvasHasNearlyHalfOfASmallWindowAndOneKeyGivesItTheRest() {
        startWithEditor(Dock.Place.EDITOR.startsOpen());
        open(Project.EMPTY);
        resize(1280, 720);
        assertThat(canvasShare()).isGreaterThan(0.45);

        push(KeyCode.SHORTCUT, KeyCode.DIGIT6);
        awaitIdle();
        assertThat(canvasShare()).isGreaterThan(0.8);

        push(KeyCode.SHORTCUT, KeyCode.DIGIT6);
        assertThat(textIn(".fold-strip")).contains("Editor").doesNotContain("Navigator", "Inspector");
    }

    @Test
    void inASmallWindowTheEditorLeavesWholeCardsAndTheSchemaWaitsUntilItIsAskedFor() {
        startWithEditor(false);
        open(Example.CLOUD_AUDIT.project());
        resize(1280, 700);
        clickOn(text(".diagram", "events_by_tenant"));

        push(KeyCode.SHORTCUT, KeyCode.DIGIT3);

        awaitText(".fold-strip", "Schema CQL");
        assertThat(cardsCutOff()).isEmpty();

        push(KeyCode.SHORTCUT, KeyCode.DIGIT4);
        resize(1270, 700);
        assertThat(textIn("#schema")).contains("CREATE");

        push(KeyCode.SHORTCUT, KeyCode.DIGIT3);
        awaitText(".zoom-bar", "100%");
    }

    @Test
    void aDiagramThatTheUserHasMovedIsStillNotCoveredByTheEditor() {
        startWithEditor(false);
        open(Example.CLOUD_AUDIT.project());
        resize(1280, 700);
        drag(read(() -> lookup(".diagram").query().localToScreen(20, 20))).dropBy(10, 10);

        push(KeyCode.SHORTCUT, KeyCode.DIGIT3);

        assertThat(cardsCutOff()).isEmpty();
    }

    @Test
    void panesShrinkWithTheWindow() {
        openWide();
        double wide = widthOf(".sidebar");

        resize(1280, 720);
        assertThat(widthOf(".sidebar")).isLessThan(wide - 30);
        assertThat(canvasBounds().getWidth()).isGreaterThan(690);
    }

    @Test
    void aPaneThatWasDraggedToASizeKeepsIt() {
        openWide();
        Node sidebar = lookup(".sidebar").query();
        drag(rightEdgeOf(sidebar), 200).dropBy(80, 0);
        awaitIdle();
        double chosen = widthOf(".sidebar");
        assertThat(chosen).isGreaterThan(320);

        resize(1500, 800);
        assertThat(widthOf(".sidebar")).isCloseTo(chosen, within(2.0));

        closeWindow();
        open(Project.EMPTY);
        assertThat(widthOf(".sidebar")).isCloseTo(chosen, within(2.0));
    }

    @Test
    void theEditorHasTheFocusAsSoonAsItsKeyIsHandled() {
        startWithEditor(false);
        open(Project.EMPTY);

        Node focused = read(() -> {
            stage().getScene()
                    .getAccelerators()
                    .get(KeyCombination.valueOf("Shortcut+3"))
                    .run();
            return stage().getScene().getFocusOwner();
        });

        assertThat(focused).isSameAs(scriptArea());
    }

    @Test
    void aPaneFoldsByItsHandleAndComesBackByItsStrip() {
        open(Project.EMPTY);

        clickOn(".fold-handle.at-left");
        assertThat(lookup(".sidebar").tryQuery()).isEmpty();

        clickOn(text(".fold-strip", "Navigator"));
        assertThat(lookup(".sidebar").tryQuery()).isPresent();
    }

    @Test
    void theFoldedEditorOpensForItsCommands() {
        startWithEditor(false);
        open(Project.EMPTY);

        command("New script");

        awaitText("#scripts", "Script 2");
    }

    @Test
    void aNewKeyOpensTheFoldedInspectorOnItsCharts() {
        open(Example.CLOUD_AUDIT.project());
        command("Hide inspector");
        Table table = project().schema().tables().get(0);

        interact(() -> workbench()
                .edit(ColumnDesign.move(
                        new ColumnAddress(
                                table.id(), table.clusteringColumns().get(0).id()),
                        ColumnSlot.endOf(KeyZone.PARTITION_KEY))));

        awaitText("#skew", "Largest");
    }

    @Test
    void theThemeIsRememberedAtOnce() {
        open(Project.EMPTY);

        command("Switch light and dark");

        assertThat(new Preferences(new UserFolder(configuration())).theme()).isEqualTo(Theme.DARK);
    }

    @Test
    void panesKeepTheirSizesFromOneWindowToTheNext() {
        open(Project.EMPTY);
        Bounds first = canvasBounds();

        closeWindow();
        open(Project.EMPTY);

        assertThat(canvasBounds()).isEqualTo(first);
    }

    @Test
    void aMaximizedWindowTakesNoInputWhileADialogIsOpen() {
        open(Project.EMPTY);
        interact(() -> stage().setMaximized(true));
        command("Keyboard shortcuts");
        awaitDialog();

        clickOn(text(".palette", "Keyspace"));
        assertThat(project().schema().keyspaces()).isEmpty();

        interact(() -> lookup(".dialog-pane").query().getScene().getWindow().hide());
        clickOn(text(".palette", "Keyspace"));
        assertThat(project().schema().keyspaces()).hasSize(1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDialogWhoseTitleBarIsOffTheScreenComesBack() {
        open(Project.EMPTY);
        command("Keyboard shortcuts");
        awaitDialog();
        Window dialog = targetWindow();

        interact(() -> {
            dialog.setY(-20);
            assertThat(dialog.getY()).isNegative();
        });

        await("the dialog to be in the middle", () -> dialog.getY() > 100);
    }

    /** It is the base class that fails on a colour which CSS cannot find. */
    @Test
    void theThemeCanBeSwitchedUnderAnOpenMenu() {
        open(Project.EMPTY);
        interact(() -> lookup(".diagram")
                .query()
                .fireEvent(new ContextMenuEvent(
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED, 400, 100, 400, 100, false, null)));
        awaitText(".context-menu", "Add keyspace");

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.L);

        assertThat(window().services().preferences().theme()).isEqualTo(Theme.DARK);
        assertNothingShownIn(".context-menu");
    }

    @Test
    void aSearchPutsTheProjectsOwnNamesBeforeTheExamples() {
        open(
                "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}; CREATE TABLE k.a (id int PRIMARY KEY); CREATE TABLE k.events (id int PRIMARY KEY);");

        command("even");

        awaitText(".inspector > .pane-title", "events");
        assertThat(read(stage()::getTitle)).isEqualTo("Untitled – Keywright");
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

    private void openWide() {
        Preferences preferences = new Preferences(new UserFolder(configuration()));
        preferences.setPixels("width", 1900);
        preferences.setPixels("height", 1000);
        preferences.save();
        open(Project.EMPTY);
    }

    private void resize(int width, int height) {
        interact(() -> {
            stage().setWidth(width);
            stage().setHeight(height);
        });
        await(
                "the window's new size",
                () -> stage().getScene().getWidth() == width
                        && stage().getScene().getHeight() == height);
        awaitIdle();
    }

    private List<Node> cardsCutOff() {
        Node canvas = node(() -> lookup(".diagram"));
        Set<Node> cards = lookup(".diagram-card").queryAll();
        assertThat(cards).hasSizeGreaterThan(1);
        return read(() -> cards.stream()
                .filter(card -> !canvas.getLayoutBounds()
                        .contains(canvas.sceneToLocal(card.localToScene(card.getLayoutBounds()))))
                .toList());
    }

    private double widthOf(String selector) {
        return read(() -> lookup(selector).query().getLayoutBounds().getWidth());
    }

    private double canvasShare() {
        Bounds canvas = canvasBounds();
        return canvas.getWidth()
                * canvas.getHeight()
                / read(() -> stage().getScene().getWidth() * stage().getScene().getHeight());
    }

    private Bounds canvasBounds() {
        return read(() -> lookup(".designer").query().getLayoutBounds());
    }

    private double rightEdgeOf(Node node) {
        return read(() -> node.localToScene(node.getLayoutBounds()).getMaxX());
    }
}
