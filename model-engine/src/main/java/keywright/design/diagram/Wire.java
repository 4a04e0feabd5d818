package keywright.design.diagram;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.design.diagram.MazeRouter.Gate;
import keywright.design.diagram.card.QueryCard;
import keywright.design.diagram.card.Status;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.project.Position;

/**
 * A line that is to be drawn between two boxes on the canvas of tables.
 *
 * @param verdict that of a query, which gives its colour
 * @param bundled whether so many queries lead to the same table that they share a lane
 */
record Wire(Box from, Box to, Kind kind, Status.Verdict verdict, boolean bundled) {
    /** How far from its two boxes a line looks for a way at first. */
    private static final int REACH = 160;

    private static final int CLEARANCE = 12;
    private static final int TIGHT_CLEARANCE = 2;
    private static final int END_INSET = 12;
    private static final int DOT = 3;

    /** What it joins, and how far below a table's top it meets the side, which keeps the kinds apart. */
    enum Kind {
        READ(24),
        WRITE(12),
        VIEW(18),
        SAME_ENTITY(44);

        private final int depth;

        Kind(int depth) {
            this.depth = depth;
        }
    }

    /** The area in which it is nearly sure to stay. */
    Box reach() {
        return from.union(to).grownBy(REACH);
    }

    /** The line, led around obstacles, among which its own two boxes are. */
    Arrow drawnAround(List<Box> obstacles) {
        List<Box> near = obstacles.stream().filter(reach()::intersects).toList();
        Route route = simpleRoutes()
                .filter(simple -> isClear(simple, near))
                .findFirst()
                .or(() -> maze(near, CLEARANCE).filter(found -> isClear(found, obstacles)))
                .or(() -> maze(obstacles, CLEARANCE))
                .or(() -> maze(near, TIGHT_CLEARANCE))
                .orElseGet(this::elbow);
        return new Arrow(figuresAlong(route), route.bounds().grownBy(2 * DOT));
    }

    private List<Figure> figuresAlong(Route route) {
        if (kind == Kind.SAME_ENTITY) {
            return List.of(new Figure.Path(route.path(), "entity-line"), dotAt(route.start()), dotAt(route.end()));
        }
        String style = kind == Kind.VIEW ? "to-view" : verdict.style() + (kind == Kind.WRITE ? " write" : "");
        return List.of(
                new Figure.Path(route.path(), "verdict-line shaft " + style),
                new Figure.Path(route.head() + (kind == Kind.WRITE ? "Z" : ""), "verdict-line head " + style));
    }

    /** The dot at a line's end. It is centred on the card's edge, so half of it shows. */
    private static Figure dotAt(Position point) {
        return new Figure.Plate(new Box(point.x(), point.y(), 0, 0).grownBy(DOT + 1), DOT + 1, "entity-dot");
    }

    /** The shapes that suit cards as they are placed automatically, the best first. */
    private Stream<Route> simpleRoutes() {
        if (kind == Kind.SAME_ENTITY) {
            return Stream.empty();
        }
        return bundled
                ? Stream.concat(byLane().stream(), straightDown())
                : Stream.concat(straightDown(), byLane().stream());
    }

    private Stream<Route> straightDown() {
        int left = Math.max(from.x(), to.x()) + END_INSET;
        int right = Math.min(from.right(), to.right()) - END_INSET;
        return from.bottom() >= to.y() || left > right
                ? Stream.empty()
                : Stream.of((left + right) / 2, left, right)
                        .map(x -> Route.through(new Position(x, from.bottom()), new Position(x, to.y())));
    }

    /** Out to the left and down, into the top of the table or, beyond it, into its right side. */
    private Optional<Route> byLane() {
        Position start = new Position(from.x(), from.y() + from.height() / 2);
        int lane = from.x() - QueryStack.LANE * (kind == Kind.WRITE ? 2 : 1);
        Position turn = new Position(lane, start.y());
        if (from.bottom() >= to.y() || lane < to.x() + END_INSET) {
            return Optional.empty();
        }
        if (lane <= to.right() - END_INSET) {
            return Optional.of(Route.through(start, turn, new Position(lane, to.y())));
        }
        int y = to.y() + kind.depth;
        return Optional.of(Route.through(start, turn, new Position(lane, y), new Position(to.right(), y)))
                .filter(route -> lane >= to.right() + END_INSET);
    }

    private Optional<Route> maze(List<Box> obstacles, int clearance) {
        return MazeRouter.find(gatesOf(from), gatesOf(to), obstacles, clearance);
    }

    /** For a card that is being dragged over others, so that no way is free. */
    private Route elbow() {
        Gate start = gatesOf(from).get(0);
        Gate end = gatesOf(to).get(1);
        Position out = start.out(CLEARANCE);
        Position in = end.out(CLEARANCE);
        return Route.through(start.at(), out, new Position(in.x(), out.y()), in, end.at());
    }

    /** On the bottom, the top, the left and the right. */
    private List<Gate> gatesOf(Box box) {
        int x = kind == Kind.SAME_ENTITY ? box.right() - 2 * END_INSET : box.centreX();
        int y = box.y() + (box.height() == QueryCard.HEIGHT ? box.height() / 2 : kind.depth);
        return List.of(
                new Gate(new Position(x, box.bottom()), 0, 1),
                new Gate(new Position(x, box.y()), 0, -1),
                new Gate(new Position(box.x(), y), -1, 0),
                new Gate(new Position(box.right(), y), 1, 0));
    }

    private static boolean isClear(Route route, List<Box> obstacles) {
        return route.stretches().stream()
                .noneMatch(stretch -> obstacles.stream().anyMatch(stretch::intersects));
    }
}
