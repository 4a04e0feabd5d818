package keywright.app.canvas;

import static keywright.app.ui.MenuSection.EDIT_CLIPBOARD;
import static keywright.app.ui.MenuSection.EDIT_SELECTION;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.Clipboard;
import keywright.app.ui.Action;
import keywright.app.ui.ClipboardText;
import keywright.design.edits.CopiedParts;
import keywright.design.edits.SelectedParts;
import keywright.language.schema.Table;
import org.jspecify.annotations.Nullable;

/** Cut, copy, paste and duplicate. What is copied is also on the system's clipboard, as CQL. */
final class ClipboardActions {
    private final CanvasModel board;
    private final SelectionActions selecting;
    private final List<Action> all;
    private @Nullable CopiedParts clipping;

    final Action paste;

    ClipboardActions(CanvasModel board, SelectionActions selecting) {
        this.board = board;
        this.selecting = selecting;
        ObservableValue<Boolean> any = selecting.delete.enabled();
        paste = Action.of(EDIT_CLIPBOARD, "Paste", this::paste).withShortcut("Shortcut+V");
        all = List.of(
                Action.of(EDIT_CLIPBOARD, "Cut", this::cut)
                        .withShortcut("Shortcut+X")
                        .enabledWhen(any),
                Action.of(EDIT_CLIPBOARD, "Copy", this::copy)
                        .withShortcut("Shortcut+C")
                        .enabledWhen(any),
                paste,
                Action.of(EDIT_SELECTION, "Duplicate", this::duplicate)
                        .withShortcut("Shortcut+D")
                        .enabledWhen(any));
    }

    List<Action> all() {
        return all;
    }

    private void cut() {
        copy();
        selecting.delete.run();
    }

    private void copy() {
        clipping = new CopiedParts(board.project(), board.selected());
        ClipboardText.put(clipping.cql());
    }

    private void paste() {
        String text = Clipboard.getSystemClipboard().getString();
        if (clipping != null
                && text != null
                && clipping.cql().lines().toList().equals(text.lines().toList())) {
            board.add(clipping.paste(
                    "Paste",
                    board.keyspace().orElse(null),
                    board.table().map(Table::id).orElse(null)));
        } else if (text != null && !text.isBlank()) {
            board.workbench().cqlRequests().send(text);
        }
    }

    private void duplicate() {
        SelectedParts selected = board.selected();
        board.add(new CopiedParts(board.project(), selected).paste("Duplicate " + selected.noun(), null, null));
    }
}
