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
import keywright.design.diagram.figure.Box;
import keywright.design.project.CanvasElement;
import keywright.design.project.Position;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * Places the cards of one keyspace that have no position yet. Tables go in rows, beside or below the placed ones. A
 * table's queries go above it, in a {@link QueryStack}.
 */
final class CardPlacement {
    static final int GAP = 40;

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
        cards.forEach(shelves::placeQueries);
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

    private void placeInRows(List<Card> cards, Position start) {
        double area = cards.stream()
                .mapToDouble(card ->
                        (double) (breadthOf(card) + GAP) * (withQueries(card).height() + GAP))
                .sum();
        Optional<Box> taken = Box.around(boxes.values());
        int rowWidth = Math.max(
                Math.max(SHORTEST_ROW, (int) Math.sqrt(area * ASPECT)),
                taken.map(Box::width).orElse(0));
        if (taken.isEmpty()) {
            rowWidth = evenRowWidth(cards, rowWidth);
        }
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

    /** The narrowest width at which the cards take no more rows, so that the last row is not left nearly empty. */
    private int evenRowWidth(List<Card> cards, int widest) {
        int[] breadths = cards.stream().mapToInt(this::breadthOf).toArray();
        int rows = rowsTaken(breadths, widest);
        int width = widest;
        while (width > GAP && rowsTaken(breadths, width - GAP) == rows) {
            width -= GAP;
        }
        return width;
    }

    private static int rowsTaken(int[] breadths, int rowWidth) {
        int rows = 1;
        int used = 0;
        for (int breadth : breadths) {
            if (used > 0 && used + breadth > rowWidth) {
                rows++;
                used = 0;
            }
            used += breadth + GAP;
        }
        return rows;
    }

    /** Continues the lowest row, if it has room. */
    private boolean placeBesideLast(Card card, int rightEdge) {
        int top = boxes.entrySet().stream()
                .filter(entry -> !(entry.getKey() instanceof CanvasElement.OfQuery))
                .mapToInt(entry -> entry.getValue().y())
                .max()
                .orElseGet(() -> Box.around(boxes.values()).orElseThrow().y());
        int headTop = top + withQueries(card).y();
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
                + row.stream().mapToInt(card -> -withQueries(card).y()).max().orElse(0);
        int x = left;
        int bottom = y;
        for (Card card : row) {
            boxes.put(card.element(), boxAt(card, x, y));
            x += breadthOf(card) + GAP;
            bottom = Math.max(bottom, y + card.height());
        }
        return bottom;
    }

    private void placeQueries(Card table) {
        QueryStack.above(table, queriesOf(table)).forEach((query, offset) -> {
            Box corner = requireNonNull(boxes.get(table.element()));
            boxes.put(query.element(), clearOfQueries(offset.movedBy(corner.x(), corner.y())));
        });
    }

    /** A query that joins others later goes on top of their stair. */
    private Box clearOfQueries(Box wanted) {
        return boxes.entrySet().stream()
                .filter(entry -> entry.getKey() instanceof CanvasElement.OfQuery
                        && entry.getValue().intersects(wanted))
                .map(Map.Entry::getValue)
                .min(Comparator.comparingInt(Box::y).thenComparingInt(Box::x))
                .map(under -> clearOfQueries(new Box(
                        under.x() - QueryStack.TREAD, under.y() - QueryStack.RISE, wanted.width(), wanted.height())))
                .orElse(wanted);
    }

    private List<Card> queriesOf(Card card) {
        return waitingQueries.getOrDefault(card.element(), List.of());
    }

    private int breadthOf(Card card) {
        return withQueries(card).width();
    }

    private Box withQueries(Card card) {
        return QueryStack.around(card, queriesOf(card));
    }

    private static Box boxAt(Card card, int x, int y) {
        return card.outline().movedBy(x, y);
    }
}
