package keywright.app.canvas;

import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import keywright.app.properties.RenameEdit;
import keywright.app.ui.Item;
import keywright.app.ui.Notice;
import keywright.app.ui.Tone;
import keywright.design.diagram.figure.Box;
import keywright.design.project.Project;
import keywright.language.diagnostics.Refusal;
import org.jspecify.annotations.Nullable;

/** Renames a thing where it stands. Enter, or a click elsewhere, takes the name; Escape leaves the old one,
 * or takes back a column that has just been added.
 */
final class NameEditor {
    private static final double NARROWEST = 200;
    private static final double WIDEST = 320;

    private final CanvasModel board;
    private final DiagramView view;
    private final Overlay overlay;
    private final TextField field = new TextField();
    private @Nullable Item editing;

    /** The project in which the item was added, if it has only a stand-in name. */
    private @Nullable Project addedIn;

    NameEditor(CanvasModel board, DiagramView view, Overlay overlay) {
        this.board = board;
        this.view = view;
        this.overlay = overlay;
        field.getStyleClass().add("name-editor");
        field.setAccessibleText("New name");
        field.setManaged(false);
        field.setVisible(false);
        field.addEventHandler(KeyEvent.KEY_PRESSED, this::keyPressed);
        field.focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                finish();
            }
        });
    }

    /** To be laid over the diagram's view. */
    Node root() {
        return field;
    }

    /** For something that has just been added under a stand-in name. */
    void openForNew(Item item) {
        open(item);
        addedIn = board.project();
    }

    void open(Item item) {
        finish();
        Box box = SelectionMapping.nameBoxOf(item, board.diagram()).orElse(null);
        if (box == null) {
            return;
        }
        view.viewport().focusOn(new Box(box.x(), box.y(), Math.min(box.width(), (int) WIDEST), box.height()));
        editing = item;
        addedIn = null;
        field.setText(nameOf(item));
        field.setVisible(true);
        field.applyCss();
        place();
        field.requestFocus();
        field.selectAll();
    }

    /** Keeps the field on its name as the diagram moves. */
    void place() {
        Optional.ofNullable(editing)
                .flatMap(item -> SelectionMapping.nameBoxOf(item, board.diagram()))
                .ifPresent(box -> {
                    Bounds name = view.viewport().inRegion(box);
                    double height = field.prefHeight(-1);
                    double width = Math.max(NARROWEST, Math.min(name.getWidth() - 8, WIDEST));
                    field.resizeRelocate(
                            Math.rint(Math.min(name.getMinX() + 4, name.getCenterX() - width / 2)),
                            Math.rint(name.getCenterY() - height / 2),
                            width,
                            height);
                });
    }

    /** Takes the name that has been typed, or says why not and drops it. */
    void finish() {
        commit().ifPresent(reason -> board.workbench().notices().show(Notice.warning(reason)));
        close();
    }

    private void keyPressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            commit().ifPresentOrElse(
                            reason -> overlay.say(reason, Tone.ERROR, field.localToScene(field.getLayoutBounds())),
                            this::returnToCanvas);
        } else if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            boolean takesBack =
                    editing instanceof Item.OfColumn && board.project().equals(addedIn);
            returnToCanvas();
            if (takesBack) {
                board.workbench().undo();
            }
        }
    }

    private void returnToCanvas() {
        editing = null;
        view.requestFocus();
        close();
    }

    private void close() {
        editing = null;
        if (field.isVisible()) {
            field.setVisible(false);
            overlay.clear();
        }
    }

    /** Returns the reason if the name is refused. */
    private Optional<String> commit() {
        Item item = editing;
        if (item == null
                || SelectionMapping.boxOf(item, board.diagram()).isEmpty()
                || field.getText().equals(nameOf(item))) {
            return Optional.empty();
        }
        try {
            RenameEdit renaming = RenameEdit.of(item, field.getText());
            if (item instanceof Item.OfGroup) {
                renaming = new RenameEdit(item, board.pinning(renaming.edit()), renaming.renamed());
            }
            (addedIn == null ? renaming : renaming.asFirstName()).makeIn(board.workbench());
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(refusal.diagnostic().message());
        }
    }

    private String nameOf(Item item) {
        return RenameEdit.nameOf(item, board.project());
    }
}
