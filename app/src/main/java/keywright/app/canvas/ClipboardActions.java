package keywright.app.canvas;

import static keywright.app.ui.MenuSection.EDIT_CLIPBOARD;
import static keywright.app.ui.MenuSection.EDIT_SELECTION;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import keywright.app.ui.Action;
import keywright.app.ui.ClipboardText;
import keywright.app.ui.Item;
import keywright.app.ui.Notice;
import keywright.app.ui.SelectedItems;
import keywright.design.edits.CopiedParts;
import keywright.design.edits.SelectedParts;
import keywright.language.schema.Table;
import org.jspecify.annotations.Nullable;

/** Cut, copy, paste, duplicate and delete. What is copied is also on the system's clipboard, as CQL. */
final class ClipboardActions {
    private final CanvasModel board;
    private final Node canvas;
    private @Nullable CopiedParts clipping;

    final List<Action> forSelection;
    final Action paste;
    final Action selectAll;

    ClipboardActions(CanvasModel board, Node canvas) {
        this.board = board;
        this.canvas = canvas;
        ObservableValue<Boolean> any = board.selectedProperty().map(parts -> !parts.isEmpty());
        forSelection = List.of(
                Action.of(EDIT_CLIPBOARD, "Cut", this::cut)
                        .withShortcut("Shortcut+X")
                        .enabledWhen(any),
                Action.of(EDIT_CLIPBOARD, "Copy", this::copy)
                        .withShortcut("Shortcut+C")
                        .enabledWhen(any),
                Action.of(EDIT_SELECTION, "Duplicate", this::duplicate)
                        .withShortcut("Shortcut+D")
                        .enabledWhen(any),
                Action.of(EDIT_SELECTION, "Delete", this::delete)
                        .withShortcut("Delete")
                        .enabledWhen(any));
        paste = Action.of(EDIT_CLIPBOARD, "Paste", this::paste).withShortcut("Shortcut+V");
        selectAll =
                Action.of(EDIT_SELECTION, "Select all cards", this::selectAll).withShortcut("Shortcut+A");
    }

    List<Action> all() {
        return Stream.concat(forSelection.stream(), Stream.of(paste, selectAll)).toList();
    }

    /** The shortcut also works in other panes, where the user might not notice what it did. */
    void delete() {
        SelectedParts selected = board.selected();
        SelectedItems next = board.column()
                .map(column -> SelectedItems.of(new Item.OfTable(column.table())))
                .orElse(SelectedItems.NONE);
        if (!selected.isEmpty() && board.workbench().edit(selected.removal())) {
            board.workbench().select(next);
            if (!canvas.isFocused()) {
                board.workbench()
                        .notices()
                        .show(Notice.info("Deleted the selected " + selected.noun() + ". Undo takes that back."));
            }
        }
    }

    private void cut() {
        copy();
        delete();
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

    private void selectAll() {
        board.workbench()
                .select(new SelectedItems(board.diagram().cards().stream()
                        .map(card -> SelectionMapping.of(card.element()))
                        .toList()));
    }
}
