package keywright.app.canvas;

import java.util.List;
import javafx.scene.Node;
import keywright.app.ui.Action;
import keywright.app.ui.Item;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.SelectedItems;
import keywright.design.edits.SelectedParts;
import keywright.design.project.CanvasElement;

/** What can be done with the selection on any canvas: rename it, delete it, and extend it to every card. */
final class SelectionActions {
    private final CanvasModel board;
    private final Node canvas;

    final Action rename;
    final Action delete;
    final Action selectAll;

    SelectionActions(GestureContext surface) {
        board = surface.board();
        canvas = surface.view();
        rename = Action.of(
                        MenuSection.DESIGN_CHANGE, "Rename", () -> board.lead().ifPresent(surface.names()::open))
                .withShortcut("F2")
                .enabledWhen(board.when(() -> board.lead().isPresent()));
        delete = Action.of(MenuSection.EDIT_SELECTION, "Delete", this::deleteSelected)
                .withShortcut("Delete")
                .enabledWhen(board.selectedProperty()
                        .map(parts -> !parts.isEmpty()
                                && parts.elements().stream().noneMatch(CanvasElement.OfGroup.class::isInstance)));
        selectAll = Action.of(MenuSection.EDIT_SELECTION, "Select all cards", this::selectCards)
                .withShortcut("Shortcut+A");
    }

    List<Action> all() {
        return List.of(rename, delete, selectAll);
    }

    /** The shortcut also works in other panes, where the user might not notice what it did. */
    private void deleteSelected() {
        SelectedParts selected = board.selected();
        SelectedItems next = board.column()
                .map(column -> SelectedItems.of(new Item.OfTable(column.table())))
                .orElse(SelectedItems.NONE);
        if (board.workbench().edit(selected.removal())) {
            board.workbench().select(next);
            if (!canvas.isFocused()) {
                board.workbench()
                        .notices()
                        .show(Notice.info("Deleted the selected " + selected.noun() + ". Undo takes that back."));
            }
        }
    }

    private void selectCards() {
        board.workbench()
                .select(new SelectedItems(board.diagram().cards().stream()
                        .map(card -> SelectionMapping.of(card.element()))
                        .toList()));
    }
}
