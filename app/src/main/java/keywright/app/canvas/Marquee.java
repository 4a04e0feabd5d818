package keywright.app.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import keywright.app.ui.Item;
import keywright.app.ui.SelectedItems;
import keywright.design.diagram.PlacedCard;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;

/** Adds to the selection the cards that a dragged rectangle touches. */
final class Marquee implements Gesture {
    private final GestureContext surface;
    private final Box anchor;
    private Box area;

    Marquee(GestureContext surface, Point2D start) {
        this.surface = surface;
        anchor = under(surface, start);
        area = anchor;
    }

    @Override
    public void moveTo(Point2D pointer) {
        area = anchor.union(under(surface, pointer));
        List<Figure> marks = new ArrayList<>(List.of(new Figure.Plate(area, 0, "marquee")));
        touched().forEach(placed -> marks.add(new Figure.Plate(placed.box(), 8, "marquee")));
        surface.view().show(surface.board().diagram(), marks);
    }

    @Override
    public void drop() {
        Stream<Item> added = touched().map(placed -> SelectionMapping.of(placed.element()));
        Stream<Item> kept = surface.board().selected().elements().stream().map(SelectionMapping::of);
        surface.workbench()
                .select(new SelectedItems(Stream.concat(kept, added).distinct().toList()));
    }

    private Stream<PlacedCard> touched() {
        return surface.board().diagram().cards().stream()
                .filter(placed -> placed.box().intersects(area));
    }

    private static Box under(GestureContext surface, Point2D pointer) {
        Point2D point = surface.viewport().fromScene(pointer);
        return new Box((int) point.getX(), (int) point.getY(), 0, 0);
    }
}
