package keywright.design.diagram;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;

/**
 * A link as it is drawn.
 *
 * @param bounds holds all of it
 */
public record Arrow(List<Figure> figures, Box bounds) {
    private static final int END_INSET = 12;
    private static final int SIDE_ENTRY = 18;
    private static final int LEAST_BEND = 24;

    /**
     * Straight down if it can be, and else a curve between the sides that face each other.
     *
     * @param others the boxes of other cards with an arrow to the same one, which a straight arrow avoids
     */
    static Arrow between(Box from, Box to, List<Box> others, String style) {
        Box bounds = from.union(to).grownBy(LEAST_BEND);
        OptionalInt column = clearColumn(from, to, others);
        if (column.isPresent()) {
            int x = column.getAsInt();
            return of("M" + x + " " + from.bottom() + "V" + to.y(), x, to.y(), 0, 1, style, bounds);
        }
        if (from.right() <= to.x() || to.right() <= from.x()) {
            int sense = from.right() <= to.x() ? 1 : -1;
            int startX = sense > 0 ? from.right() : from.x();
            int endX = sense > 0 ? to.x() : to.right();
            int startY = from.y() + Math.min(SIDE_ENTRY, from.height() / 2);
            int endY = to.y() + SIDE_ENTRY;
            int bend = sense * Math.max(LEAST_BEND, Math.abs(endX - startX) / 2);
            return of(curve(startX, startY, endX, endY, bend, 0), endX, endY, sense, 0, style, bounds);
        }
        int sense = from.y() < to.y() ? 1 : -1;
        int startY = sense > 0 ? from.bottom() : from.y();
        int endY = sense > 0 ? to.y() : to.bottom();
        String line = curve(from.centreX(), startY, to.centreX(), endY, 0, (endY - startY) / 2);
        return of(line, to.centreX(), endY, 0, sense, style, bounds);
    }

    private static OptionalInt clearColumn(Box from, Box to, List<Box> others) {
        int left = Math.max(from.x(), to.x()) + END_INSET;
        int right = Math.min(from.right(), to.right()) - END_INSET;
        if (from.bottom() > to.y() || left > right) {
            return OptionalInt.empty();
        }
        return IntStream.of((left + right) / 2, left, right)
                .filter(x -> others.stream().noneMatch(Box.between(x - 2, from.bottom(), x + 2, to.y())::intersects))
                .findFirst();
    }

    private static String curve(int startX, int startY, int endX, int endY, int bendX, int bendY) {
        return String.format(
                Locale.ROOT,
                "M%d %dC%d %d %d %d %d %d",
                startX,
                startY,
                startX + bendX,
                startY + bendY,
                endX - bendX,
                endY - bendY,
                endX,
                endY);
    }

    /** A line with a head at its end, where it runs in the direction given. */
    private static Arrow of(String line, int x, int y, int across, int down, String style, Box bounds) {
        int backX = x - 7 * across;
        int backY = y - 7 * down;
        String head = String.format(
                Locale.ROOT,
                "M%d %dL%d %dL%d %d",
                backX - 4 * down,
                backY - 4 * across,
                x - across,
                y - down,
                backX + 4 * down,
                backY + 4 * across);
        return new Arrow(
                List.of(
                        new Figure.Path(line, "verdict-line shaft " + style),
                        new Figure.Path(head, "verdict-line " + style)),
                bounds);
    }
}
