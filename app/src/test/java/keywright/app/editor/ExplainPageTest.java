package keywright.app.editor;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import keywright.app.ui.Notice;
import keywright.app.window.WindowTest;
import keywright.design.project.Edit;
import keywright.language.schema.Schema;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExplainPageTest extends WindowTest {
    private static final String SCHEMA = """
            CREATE KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};
            CREATE TABLE k.users (id int PRIMARY KEY, city text);
            """;

    @BeforeEach
    void explainAScan() {
        open(SCHEMA);
        script("SELECT * FROM k.users WHERE city = 'Oslo' ALLOW FILTERING;");
        push(KeyCode.SHORTCUT, KeyCode.E);
        awaitText("#explanation", "Full scan");
    }

    @Test
    void itFollowsTheTextAndTheDesign() {
        script("SELECT * FROM k.users WHERE id = 1;");
        awaitText("#explanation", "asking 1 of");

        interact(() -> workbench().edit(new Edit("Drop all", (project, ids) -> project.withSchema(Schema.EMPTY))));
        awaitText("#explanation", "About refused-statement");

        script("");
        awaitText(".results", "There is no statement");
    }

    @Test
    void noticesCoverNoneOfItAndCanBeCopied() {
        String message = "A long message. ".repeat(40).strip();
        interact(() -> workbench().notices().show(Notice.error(message)));
        awaitIdle();
        Node shown = lookup(".notice > .label").query();

        assertThat(inScene(shown).getMinY())
                .isGreaterThan(inScene(lookup(".results").query()).getMaxY());
        assertThat(inScene(shown).getMaxY())
                .isLessThan(read(() -> stage().getScene().getHeight()));
        clickOn(shown);
        push(KeyCode.SHORTCUT, KeyCode.A);
        push(KeyCode.SHORTCUT, KeyCode.C);
        assertThat(clipboard()).isEqualTo(message);
    }

    @Test
    void aDragSelectsItsTextAndADoubleClickAWord() {
        Bounds first = read(() -> {
            Node line = lookup("#explanation > .strong > .text").query();
            return line.localToScreen(line.getLayoutBounds());
        });
        moveTo(first.getMinX() + 1, first.getCenterY());
        press(MouseButton.PRIMARY);
        moveTo(first.getMaxX() + 20, first.getCenterY());
        release(MouseButton.PRIMARY);
        push(KeyCode.SHORTCUT, KeyCode.C);
        assertThat(clipboard()).matches("Full scan, asking up to \\d of \\d nodes");

        doubleClickOn(first.getMinX() + 12, first.getCenterY());
        push(KeyCode.SHORTCUT, KeyCode.C);
        assertThat(clipboard()).isEqualTo("Full");

        push(KeyCode.SHORTCUT, KeyCode.A);
        push(KeyCode.SHORTCUT, KeyCode.C);
        assertThat(clipboard().lines()).hasSizeGreaterThan(2).anyMatch(line -> line.contains("city"));
    }

    private Bounds inScene(Node node) {
        return read(() -> node.localToScene(node.getLayoutBounds()));
    }

    private String clipboard() {
        return read(() -> Clipboard.getSystemClipboard().getString());
    }
}
