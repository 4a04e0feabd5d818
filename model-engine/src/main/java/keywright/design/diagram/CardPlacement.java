package keywright.design.diagram;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import keywright.design.diagram.card.Card;
import keywright.design.diagram.card.QueryCard;
import keywright.design.diagram.figure.Box;
import keywright.design.project.CanvasElement;
import keywright.design.project.Position;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * Places the cards of one keyspace that have no position yet. Tables go in rows, beside or below the placed ones. A
 * table's queries go above it, each offset from the last like a stair, so that their arrows do not cross.
 */
final class CardPlacement {
    static final int GAP = 40;

    private static final int STAIR_RISE = QueryCard.HEIGHT + 8;
    private static final int STAIR_TREAD = 18;
    private static final int ARROW_ROOM = 24;
    private static final int SHORTEST_ROW = 960;
    private static final double ASPECT = 2;

    private final Map<CanvasElement, Box> boxes;
    private final Map<CanvasElement, List<Card>> waitingQueries = new LinkedHashMap<>();

    /** @param boxes those of the cards that have a place; the others' are added */
    private CardPlacement(Map<CanvasElement, Box> boxes) {
        this.boxes = boxes;
    }

    /**
     * All the cards at their places.
     *
     * @param start where the first card goes if none has a position
     */
    static List<PlacedCard> place(
            List<Card> cards,
            List<Link> links,
            Function<CanvasElement, Optional<Position>> known,
            Position start,
            @Nullable Identifier keyspace) {
        Map<CanvasElement, Box> boxes = new HashMap<>();
        cards.forEach(card ->
                known.apply(card.element()).ifPresent(at -> boxes.put(card.element(), boxAt(card, at.x(), at.y()))));
        CardPlacement shelves = new CardPlacement(boxes);
        Map<CanvasElement, CanvasElement> tables = tablesOfQueries(cards, links);
        List<Card> waiting = new ArrayList<>();
        for (Card card : cards) {
            CanvasElement table = tables.get(card.element());
            if (!boxes.containsKey(card.element())) {
                (table == null ? waiting : shelves.waitingQueries.computeIfAbsent(table, key -> new ArrayList<>()))
                        .add(card);
            }
        }
        shelves.placeInRows(waiting, start);
        shelves.waitingQueries.forEach(shelves::placeStair);
        return cards.stream()
                .map(card -> new PlacedCard(card, requireNonNull(boxes.get(card.element())), keyspace))
                .toList();
    }

    /** For each query among the cards, the first of its tables that is among them too. */
    static Map<CanvasElement, CanvasElement> tablesOfQueries(List<Card> cards, List<Link> links) {
        Set<CanvasElement> present = cards.stream().map(Card::element).collect(toSet());
        return links.stream()
                .filter(link -> link.from() instanceof CanvasElement.OfQuery
                        && present.contains(link.from())
                        && present.contains(link.to()))
                .collect(toMap(Link::from, Link::to, (first, later) -> first));
    }

    /** The height that a stair of queries takes above its table. */
    static int headRoom(List<Card> queries) {
        return queries.isEmpty() ? 0 : queries.size() * STAIR_RISE + ARROW_ROOM;
    }

    /** The width of a card together with its stair of queries. */
    static int breadth(Card card, List<Card> queries) {
        int widest = card.width();
        for (int step = 0; step < queries.size(); step++) {
            widest = Math.max(widest, step * STAIR_TREAD + queries.get(step).width());
        }
        return widest;
    }

    private void placeInRows(List<Card> cards, Position start) {
        double area = cards.stream()
                .mapToDouble(card -> (double) (card.width() + GAP) * (card.height() + GAP))
                .sum();
        Optional<Box> taken = Box.around(boxes.values());
        int rowWidth = Math.max(
                Math.max(SHORTEST_ROW, (int) Math.sqrt(area * ASPECT)),
                taken.map(Box::width).orElse(0));
        int left = taken.map(Box::x).orElse(start.x());
        int top = taken.map(box -> box.bottom() + GAP).orElse(start.y());
        List<Card> row = new ArrayList<>();
        int used = 0;
        for (Card card : cards) {
            if (taken.isPresent() && placeBesideLast(card, left + rowWidth)) {
                continue;
            }
            if (!row.isEmpty() && used + breadthOf(card) > rowWidth) {
                top = placeRow(row, left, top) + GAP;
                row.clear();
                used = 0;
            }
            row.add(card);
            used += breadthOf(card) + GAP;
            taken = Optional.empty();
        }
        placeRow(row, left, top);
    }

    /** Continues the lowest row, if it has room. */
    private boolean placeBesideLast(Card card, int rightEdge) {
        int top = boxes.entrySet().stream()
                .filter(entry -> !(entry.getKey() instanceof CanvasElement.OfQuery))
                .mapToInt(entry -> entry.getValue().y())
                .max()
                .orElseGet(() -> Box.around(boxes.values()).orElseThrow().y());
        int headTop = top - headRoom(queriesOf(card));
        int x = GAP
                + boxes.values().stream()
                        .filter(box -> box.bottom() > headTop)
                        .mapToInt(Box::right)
                        .max()
                        .orElseThrow();
        boolean fits = x + breadthOf(card) <= rightEdge;
        if (fits) {
            boxes.put(card.element(), boxAt(card, x, top));
        }
        return fits;
    }

    /** Lines up the cards' tops, below the highest stair. Returns the row's bottom. */
    private int placeRow(List<Card> row, int left, int top) {
        int y = top
                + row.stream().mapToInt(card -> headRoom(queriesOf(card))).max().orElse(0);
        int x = left;
        int bottom = y;
        for (Card card : row) {
            boxes.put(card.element(), boxAt(card, x, y));
            x += breadthOf(card) + GAP;
            bottom = Math.max(bottom, y + card.height());
        }
        return bottom;
    }

    private void placeStair(CanvasElement tableElement, List<Card> queries) {
        Box table = requireNonNull(boxes.get(tableElement));
        for (int step = queries.size() - 1; step >= 0; step--) {
            Card query = queries.get(step);
            int indent = queries.size() == 1 ? Math.max(0, (table.width() - query.width()) / 2) : step * STAIR_TREAD;
            Box box = boxAt(query, table.x() + indent, table.y() - ARROW_ROOM - (queries.size() - step) * STAIR_RISE);
            boxes.put(query.element(), clearOfQueries(box));
        }
    }

    /** A query that joins others later goes on top of their stair. */
    private Box clearOfQueries(Box wanted) {
        return boxes.entrySet().stream()
                .filter(entry -> entry.getKey() instanceof CanvasElement.OfQuery
                        && entry.getValue().intersects(wanted))
                .map(Map.Entry::getValue)
                .min(Comparator.comparingInt(Box::y).thenComparingInt(Box::x))
                .map(under -> clearOfQueries(
                        new Box(under.x() - STAIR_TREAD, under.y() - STAIR_RISE, wanted.width(), wanted.height())))
                .orElse(wanted);
    }

    private List<Card> queriesOf(Card card) {
        return waitingQueries.getOrDefault(card.element(), List.of());
    }

    private int breadthOf(Card card) {
        return breadth(card, queriesOf(card));
    }

    private static Box boxAt(Card card, int x, int y) {
        return card.outline().movedBy(x, y);
    }
}
