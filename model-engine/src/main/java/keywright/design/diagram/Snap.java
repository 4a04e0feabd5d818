package keywright.design.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;

/**
 * Where a dragged box comes to rest: in line with a neighbour's edge if one is near, and else on the grid.
 *
 * @param guides lines along the edges that it lines up with
 */
public record Snap(Box box, List<Figure> guides) {
    private static final int GRID = 8;
    private static final int NEIGHBOURHOOD = 600;

    /** An edge of the dragged box, that of another box, and how far apart they are. */
    private record Match(Box other, int edge, int offset) {}

    /** Snaps a box to those edges of others that are within reach. */
    public static Snap of(Box wanted, List<Box> others, int reach) {
        List<Box> near = others.stream()
                .filter(wanted.grownBy(NEIGHBOURHOOD)::intersects)
                .toList();
        Optional<Match> across = nearest(wanted, near, reach, List.of(Box::x, Box::centreX, Box::right));
        Optional<Match> down = nearest(wanted, near, reach, List.of(Box::y, Box::bottom));
        Box box = wanted.movedBy(
                across.map(Match::offset).orElse(toGrid(wanted.x()) - wanted.x()),
                down.map(Match::offset).orElse(toGrid(wanted.y()) - wanted.y()));
        List<Figure> guides = new ArrayList<>();
        across.ifPresent(match -> {
            Box both = box.union(match.other);
            guides.add(new Figure.Path("M" + match.edge + " " + both.y() + "V" + both.bottom(), "guide"));
        });
        down.ifPresent(match -> {
            Box both = box.union(match.other);
            guides.add(new Figure.Path("M" + both.x() + " " + match.edge + "H" + both.right(), "guide"));
        });
        return new Snap(box, guides);
    }

    private static int toGrid(int coordinate) {
        return Math.round(coordinate / (float) GRID) * GRID;
    }

    private static Optional<Match> nearest(Box wanted, List<Box> others, int reach, List<ToIntFunction<Box>> edges) {
        return others.stream()
                .flatMap(other -> edges.stream()
                        .map(edge -> new Match(
                                other, edge.applyAsInt(other), edge.applyAsInt(other) - edge.applyAsInt(wanted))))
                .filter(match -> Math.abs(match.offset) <= reach)
                .min(Comparator.comparingInt(match -> Math.abs(match.offset)));
    }
}
