package keywright.design.diagram;

import keywright.design.diagram.card.Card;
import keywright.design.diagram.figure.Box;
import keywright.design.project.CanvasElement;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * A card at its place.
 *
 * @param keyspace the frame that holds it; null for a query that belongs to none
 */
public record PlacedCard(Card card, Box box, @Nullable Identifier keyspace) {
    public CanvasElement element() {
        return card.element();
    }

    /** Where a box within the card is on the canvas. */
    public Box locate(Box within) {
        return within.movedBy(box.x(), box.y());
    }

    /** Another card with its corner at the same place. */
    public PlacedCard showing(Card other) {
        return new PlacedCard(other, locate(other.outline()), keyspace);
    }

    PlacedCard movedBy(int across, int down) {
        return new PlacedCard(card, box.movedBy(across, down), keyspace);
    }
}
