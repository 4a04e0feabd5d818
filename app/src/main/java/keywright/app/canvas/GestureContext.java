package keywright.app.canvas;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import keywright.app.advice.QueryFirst;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Item;
import keywright.app.ui.Workbench;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.PlacedCard;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.edits.GroupDesign;
import keywright.design.project.Edit;
import keywright.language.schema.Table;
import keywright.workspace.Snapshot;

/** What a gesture works with: the canvas model that it edits, and the views in which it shows its preview. */
record GestureContext(
        CanvasModel board,
        DiagramView view,
        Overlay overlay,
        NameEditor names,
        DropPreviewer previewer,
        Dialogs dialogs) {
    Viewport viewport() {
        return view.viewport();
    }

    Workbench workbench() {
        return board.workbench();
    }

    /** The card under a point of the scene. */
    Optional<PlacedCard> cardAt(Point2D pointer) {
        Point2D point = viewport().fromScene(pointer);
        return board.diagram()
                .cardAt(point.getX(), point.getY())
                .filter(card -> viewport().shows(pointer));
    }

    /** Outlines the card that a drop would go to, if there is one. */
    void mark(Optional<PlacedCard> target) {
        view.show(
                board.diagram(),
                target.<Figure>map(card -> new Figure.Plate(card.box(), 8, "drop-outline")).stream()
                        .toList());
    }

    /** Folds or unfolds the selected group, or that of the selected card. */
    void toggleFold() {
        board.group().ifPresent(group -> {
            Edit fold = board.withGroupsSaved(GroupDesign.fold(List.of(group.element()), !group.folded()));
            holdingStill(SelectionMapping.of(group.element()), fold);
            if (!group.folded()) {
                workbench().select(SelectionMapping.of(group.element()));
            }
        });
    }

    /** Makes an edit that may lay the canvas out afresh, and pans so that an item stays where it is on the screen. */
    void holdingStill(Item item, Edit edit) {
        Optional<Bounds> before =
                SelectionMapping.placeOf(item, board.diagram()).map(viewport()::inRegion);
        workbench().edit(edit);
        before.ifPresent(old -> SelectionMapping.placeOf(item, board.diagram())
                .map(viewport()::inRegion)
                .ifPresent(now -> viewport().panBy(old.getMinX() - now.getMinX(), old.getMinY() - now.getMinY())));
    }

    /** Brings an item to the middle, at a size that can be read. A column brings its whole table if that fits. */
    void goTo(Item item) {
        Diagram diagram = board.diagram();
        SelectionMapping.placeOf(item, diagram).ifPresent(place -> {
            viewport()
                    .centreOn(SelectionMapping.holderOf(item)
                            .flatMap(diagram::boxOf)
                            .orElse(place));
            viewport().reveal(place);
        });
    }

    /** Adds something, and lets the user name it. */
    void addAndName(Edit edit) {
        if (board.add(edit)) {
            board.lead().ifPresent(names::openForNew);
        }
    }

    /** Asks for a query, and gives it a table. All that is on the canvas stays where it is. */
    void describeQuery(UnaryOperator<Edit> placing) {
        QueryFirst.describe(workbench(), dialogs, edit -> board.pinning(placing.apply(edit)));
    }

    /** Makes a change that had no drag preview. If it changes the selected table's key, shows the effect afterwards. */
    void explainingKeyChange(Runnable change) {
        Snapshot before = workbench().snapshot();
        Table old = board.table().orElse(null);
        change.run();
        Table now = board.table().orElse(null);
        Box column = board.lead()
                .flatMap(item -> SelectionMapping.boxOf(item, board.diagram()))
                .orElse(null);
        if (old != null && now != null && column != null && !hasSameKeyColumns(old, now)) {
            previewer.lookBack(before, now.id(), () -> viewport().inScene(column));
        }
    }

    private static boolean hasSameKeyColumns(Table one, Table other) {
        return one.key().partition().equals(other.key().partition())
                && one.key().columns().equals(other.key().columns());
    }

    /** Shows the project as it is, with no trace of a gesture. */
    void clearAway() {
        previewer.cancel();
        overlay.clear();
        view.show(board.diagram(), List.of());
    }
}
