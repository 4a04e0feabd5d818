package keywright.app.canvas;

import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import keywright.app.model.EntityCommands;
import keywright.design.diagram.PlacedCard;
import keywright.design.diagram.figure.Figure;
import keywright.design.edits.EntityDesign;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;

/** Drags an entity: onto another, which becomes its parent; onto Tables, which makes a table of it; or to a new place. */
final class EntityDrag implements Gesture {
    private static final PseudoClass TARGET = PseudoClass.getPseudoClass("drop-target");

    private final GestureContext surface;
    private final EntityCommands commands;
    private final PlacedCard held;
    private final Move move;
    private final Node tablesButton;
    private Runnable dropping = () -> {};
    private boolean onTables;

    EntityDrag(GestureContext surface, EntityCommands commands, CanvasElement entity, Point2D pressedAt) {
        this.surface = surface;
        this.commands = commands;
        held = surface.board().diagram().card(entity).orElseThrow();
        move = new Move(surface, entity, pressedAt);
        tablesButton = surface.view().getScene().lookup("#show-tables");
    }

    @Override
    public void moveTo(Point2D pointer) {
        String name = held.card().title();
        onTables = tablesButton.contains(tablesButton.sceneToLocal(pointer));
        tablesButton.pseudoClassStateChanged(TARGET, onTables);
        Optional<PlacedCard> parent = surface.cardAt(pointer)
                .filter(card -> !surface.board().selected().elements().contains(card.element()));
        if (parent.isPresent()) {
            aimAtParent(parent.get(), pointer);
        } else if (surface.viewport().shows(pointer)) {
            surface.overlay().clear();
            move.moveTo(pointer);
            dropping = move::drop;
        } else {
            surface.view().show(surface.board().diagram(), List.of());
            surface.overlay().hush();
            surface.overlay().carry(onTables ? "Make a table of " + name : name, "adrift", pointer.add(0, 28));
            dropping = onTables ? () -> commands.offerTables(name) : () -> {};
        }
    }

    /** Shows the model as it would be. */
    private void aimAtParent(PlacedCard parent, Point2D pointer) {
        CanvasModel board = surface.board();
        String child = held.card().title();
        Edit relate = board.pinning(EntityDesign.relate(child, parent.card().title()));
        surface.view().show(board.after(relate), List.of(new Figure.Plate(parent.box(), 8, "drop-outline")));
        surface.overlay()
                .carry("Each " + child + " belongs to one " + parent.card().title(), "adrift", pointer);
        dropping = () -> surface.workbench().edit(relate);
    }

    @Override
    public boolean scrollsAtEdges() {
        return !onTables;
    }

    @Override
    public void drop() {
        cancel();
        dropping.run();
    }

    @Override
    public void cancel() {
        tablesButton.pseudoClassStateChanged(TARGET, false);
    }
}
