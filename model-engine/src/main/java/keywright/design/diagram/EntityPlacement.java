package keywright.design.diagram;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import keywright.design.diagram.card.Card;
import keywright.design.diagram.figure.Box;
import keywright.design.project.CanvasElement;
import keywright.design.project.CanvasLayout;

/** Places entities in rows, each below its parents and as nearly under them as there is room for. */
final class EntityPlacement {
    /** The gaps of a row share this room, in which lines run down past it. */
    private static final int ALL_GAPS = 240;

    private static final int LEAST_GAP = 80;
    private static final int ROW_GAP = 84;
    private static final int SHORTEST_ROW = 3;

    private final Map<CanvasElement, Set<CanvasElement>> parents;
    private final Map<CanvasElement, Set<CanvasElement>> children;
    private final Map<CanvasElement, Box> boxes = new HashMap<>();

    private EntityPlacement(List<RelationLine> relations) {
        List<RelationLine> between = relations.stream()
                .filter(relation -> !relation.parent().equals(relation.child()))
                .toList();
        parents = between.stream()
                .collect(groupingBy(RelationLine::child, Collectors.mapping(RelationLine::parent, toSet())));
        children = between.stream()
                .collect(groupingBy(RelationLine::parent, Collectors.mapping(RelationLine::child, toSet())));
    }

    /** The cards at their places. Those without a position go below the others. */
    static List<PlacedCard> place(List<Card> cards, List<RelationLine> relations, CanvasLayout layout) {
        EntityPlacement placement = new EntityPlacement(relations);
        List<Card> waiting = new ArrayList<>();
        for (Card card : cards) {
            layout.positionOf(card.element())
                    .ifPresentOrElse(at -> placement.put(card, at.x(), at.y()), () -> waiting.add(card));
        }
        Set<CanvasElement> withChildren =
                relations.stream().map(RelationLine::parent).collect(toSet());
        waiting.sort(Comparator.comparing(card -> !withChildren.contains(card.element())));
        int mostInRow = Math.max(SHORTEST_ROW, (int) Math.ceil(Math.sqrt(cards.size())));
        List<List<Card>> rows = new ArrayList<>();
        while (!waiting.isEmpty()) {
            List<Card> ready = waiting.stream()
                    .filter(card -> placement.boxes.keySet().containsAll(placement.parentsOf(card)))
                    .limit(mostInRow)
                    .toList();
            // Entities that are each other's parents are never ready.
            List<Card> row = ready.isEmpty() ? List.of(waiting.get(0)) : ready;
            placement.placeRow(row);
            rows.add(0, row);
            waiting.removeIf(card -> placement.boxes.containsKey(card.element()));
        }
        rows.forEach(placement::moveOverChildren);
        return cards.stream()
                .map(card -> new PlacedCard(card, placement.boxOf(card.element()), null))
                .toList();
    }

    private void placeRow(List<Card> row) {
        Optional<Box> taken = Box.around(boxes.values());
        int left = taken.map(Box::x).orElse(0);
        int top = taken.map(box -> box.bottom() + ROW_GAP).orElse(0);
        List<Card> ordered =
                row.stream().sorted(Comparator.comparingInt(this::underParents)).toList();
        int gap = Math.max(LEAST_GAP, ALL_GAPS / Math.max(1, row.size() - 1));
        int needed = row.stream().mapToInt(card -> card.width() + gap).sum() - gap;
        int spare = Math.max(0, taken.map(Box::width).orElse(0) - needed);
        for (Card card : ordered) {
            boolean shifts = row.size() == 1 || card.equals(ordered.get(row.size() - 1));
            int shift = shifts && !parentsOf(card).isEmpty()
                    ? Math.max(0, Math.min(spare, underParents(card) - card.width() / 2 - left))
                    : 0;
            put(card, left + shift, top);
            left += card.width() + gap;
        }
    }

    /** Moves a row to the right until it stands over its children, but no further than the widest row reaches. */
    private void moveOverChildren(List<Card> row) {
        IntSummaryStatistics offsets = new IntSummaryStatistics();
        for (Card card : row) {
            for (CanvasElement child : children.getOrDefault(card.element(), Set.of())) {
                offsets.accept(boxOf(child).centreX() - boxOf(card.element()).centreX());
            }
        }
        int spare = Box.around(boxes.values()).orElseThrow().right()
                - row.stream()
                        .mapToInt(card -> boxOf(card.element()).right())
                        .max()
                        .orElseThrow();
        int shift = (int) Math.max(0, Math.min(spare, offsets.getAverage()));
        row.forEach(card -> boxes.put(card.element(), boxOf(card.element()).movedBy(shift, 0)));
    }

    private Box boxOf(CanvasElement element) {
        return requireNonNull(boxes.get(element));
    }

    /** The middle of the lowest of its parents. A card without any goes last. */
    private int underParents(Card card) {
        List<Box> above = parentsOf(card).stream()
                .map(boxes::get)
                .filter(Objects::nonNull)
                .toList();
        int lowest = above.stream().mapToInt(Box::y).max().orElse(0);
        return (int) above.stream()
                .filter(box -> box.y() == lowest)
                .mapToInt(Box::centreX)
                .average()
                .orElse(Integer.MAX_VALUE);
    }

    private Set<CanvasElement> parentsOf(Card card) {
        return parents.getOrDefault(card.element(), Set.of());
    }

    private void put(Card card, int x, int y) {
        boxes.put(card.element(), card.outline().movedBy(x, y));
    }
}
