package keywright.design.diagram;

import java.util.List;
import keywright.design.diagram.figure.Box;

/** Cards that move as one, and the room that they take: a group with its frame, or else the cards alone. */
record Block(List<PlacedCard> cards, Box box) {
    /** Takes the cards of one group, or some that are in none. */
    static Block of(List<PlacedCard> cards) {
        return new Block(
                cards,
                GroupFrame.around(cards).stream()
                        .map(GroupFrame::box)
                        .findFirst()
                        .or(() -> Box.around(cards.stream().map(PlacedCard::box).toList()))
                        .orElseThrow());
    }

    /** The cards, with the block's corner at a point. */
    List<PlacedCard> cardsAt(int x, int y) {
        return cards.stream()
                .map(card -> card.movedBy(x - box.x(), y - box.y()))
                .toList();
    }
}
