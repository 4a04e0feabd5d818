package keywright.design.diagram;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import keywright.design.diagram.card.Card;
import keywright.design.diagram.card.QueryCard;
import keywright.design.diagram.figure.Box;

/**
 * Where a table's queries stand above it. A few form a stair, each offset from the last so that its arrow runs straight
 * down. More form columns, writes over reads, whose arrows join in lanes at their left.
 */
final class QueryStack {
    static final int LONGEST_STAIR = 3;
    static final int RISE = QueryCard.HEIGHT + 8;
    static final int TREAD = 18;

    /** From a query to the lane of the reads, and from there to that of the writes. */
    static final int LANE = 12;

    private static final int ARROW_ROOM = 24;
    private static final int SHORTEST_COLUMN = 8;

    private QueryStack() {}

    /** The box of each query, from the table's corner, the lowest first. */
    static Map<Card, Box> above(Card table, List<Card> queries) {
        Map<Card, Box> boxes = new LinkedHashMap<>();
        if (queries.size() <= LONGEST_STAIR) {
            for (int step = queries.size() - 1; step >= 0; step--) {
                Card query = queries.get(step);
                int indent = queries.size() == 1 ? Math.max(0, (table.width() - query.width()) / 2) : step * TREAD;
                boxes.put(query, query.outline().movedBy(indent, topOf(queries.size() - step)));
            }
            return boxes;
        }
        List<Card> sorted = queries.stream()
                .sorted(Comparator.comparing(card -> !(card instanceof QueryCard query && query.writes())))
                .toList();
        int columns = (int) Math.ceil(sorted.size() / Math.max(SHORTEST_COLUMN, 2.5 * Math.sqrt(sorted.size())));
        int rows = (sorted.size() + columns - 1) / columns;
        int left = 3 * LANE;
        for (int first = 0; first < sorted.size(); first += rows) {
            List<Card> column = sorted.subList(first, Math.min(sorted.size(), first + rows));
            for (int row = column.size() - 1; row >= 0; row--) {
                boxes.put(column.get(row), column.get(row).outline().movedBy(left, topOf(column.size() - row)));
            }
            left += column.stream().mapToInt(Card::width).max().orElse(0) + 4 * LANE;
        }
        return boxes;
    }

    /** A query's box with the room that its arrow takes, in the lanes and on the way down. */
    static Box withArrowRoom(Box query) {
        return Box.between(query.x() - 2 * LANE, query.y(), query.right(), query.bottom() + ARROW_ROOM);
    }

    /** What holds a card and its queries, from the card's corner. */
    static Box around(Card table, List<Card> queries) {
        return above(table, queries).values().stream().reduce(table.outline(), Box::union);
    }

    private static int topOf(int level) {
        return -ARROW_ROOM - level * RISE;
    }
}
