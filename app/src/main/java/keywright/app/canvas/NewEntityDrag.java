package keywright.app.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.PlacedCard;
import keywright.design.diagram.Snap;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.project.Position;

/** Carries a new entity from the palette to its place. */
final class NewEntityDrag implements Gesture {
    private static final Box OUTLINE = new Box(-100, -17, 200, 94);
    private static final int SNAP_REACH = 12;

    private final GestureContext surface;
    private final Consumer<Position> adding;
    private Optional<Snap> place = Optional.empty();

    NewEntityDrag(GestureContext surface, Consumer<Position> adding) {
        this.surface = surface;
        this.adding = adding;
    }

    @Override
    public void moveTo(Point2D pointer) {
        Diagram diagram = surface.board().diagram();
        place = Optional.of(pointer)
                .filter(surface.viewport()::shows)
                .map(surface.viewport()::fromScene)
                .map(point -> Snap.of(
                        OUTLINE.movedBy((int) point.getX(), (int) point.getY()),
                        diagram.cards().stream().map(PlacedCard::box).toList(),
                        SNAP_REACH));
        List<Figure> marks = new ArrayList<>();
        place.ifPresent(snap -> {
            marks.addAll(snap.guides());
            marks.add(new Figure.Plate(snap.box(), 8, "drop-outline"));
        });
        surface.view().show(diagram, marks);
        surface.overlay().carry("Entity", "adrift", pointer);
    }

    @Override
    public void drop() {
        place.map(Snap::box).ifPresent(box -> adding.accept(new Position(box.x(), box.y())));
    }
}
