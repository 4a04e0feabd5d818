package keywright.app.canvas;

import java.util.Optional;
import javafx.geometry.Point2D;
import keywright.app.model.EntityCommands;
import keywright.design.diagram.PlacedCard;

/** Carries the palette's data file to the entity that it is to measure, or to the canvas. The drop asks which file. */
final class DataFileDrag implements Gesture {
    private final GestureContext surface;
    private final EntityCommands commands;
    private Point2D pointer = Point2D.ZERO;

    DataFileDrag(GestureContext surface, EntityCommands commands) {
        this.surface = surface;
        this.commands = commands;
    }

    @Override
    public void moveTo(Point2D point) {
        pointer = point;
        Optional<PlacedCard> target = surface.cardAt(point);
        surface.mark(target);
        surface.overlay()
                .carry(target.map(card -> "Measure " + card.card().title()).orElse("Data file"), "adrift", point);
    }

    @Override
    public void drop() {
        if (surface.viewport().shows(pointer)) {
            surface.cardAt(pointer)
                    .ifPresentOrElse(card -> commands.measure(card.card().title()), commands::addFromFile);
        }
    }
}
