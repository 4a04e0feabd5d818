package keywright.design.diagram;

import java.util.Optional;
import keywright.design.diagram.card.Card;
import keywright.design.diagram.card.KeysOnlyCard;
import keywright.design.diagram.card.TableCard;
import keywright.design.diagram.figure.Box;
import keywright.design.project.CanvasElement;
import keywright.design.project.TableGroup;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * A card at its place.
 *
 * @param keyspace the frame that holds it; null for a query that belongs to none
 * @param group that of the table, or of a query's table
 */
public record PlacedCard(
        Card card,
        Box box,
        @Nullable Identifier keyspace,
        @Nullable TableGroup group) {
    PlacedCard(Card card, Box box, @Nullable Identifier keyspace) {
        this(card, box, keyspace, null);
    }

    public CanvasElement element() {
        return card.element();
    }

    /** The whole table, if the card is a table's. */
    public Optional<TableCard> table() {
        return Optional.ofNullable(
                card instanceof KeysOnlyCard brief ? brief.full() : card instanceof TableCard full ? full : null);
    }

    public Optional<CanvasElement.OfGroup> groupElement() {
        return group == null || keyspace == null
                ? Optional.empty()
                : Optional.of(new CanvasElement.OfGroup(keyspace, group.name()));
    }

    /** Where a box within the card is on the canvas. */
    public Box locate(Box within) {
        return within.movedBy(box.x(), box.y());
    }

    /** Another card with its corner at the same place. */
    public PlacedCard showing(Card other) {
        return new PlacedCard(other, locate(other.outline()), keyspace, group);
    }

    PlacedCard movedBy(int across, int down) {
        return new PlacedCard(card, box.movedBy(across, down), keyspace, group);
    }

    PlacedCard in(@Nullable TableGroup other) {
        return new PlacedCard(card, box, keyspace, other);
    }
}
