package keywright.design.diagram;

import java.util.ArrayList;
import java.util.List;
import keywright.design.diagram.figure.Box;
import keywright.design.project.Position;

/** A line of horizontal and vertical stretches, from one card's edge to another's. */
record Route(List<Position> points) {
    private static final int CORNER = 10;
    private static final int FOOT_LENGTH = 12;
    private static final int FOOT_SPREAD = 7;
    private static final int HEAD_LENGTH = 8;
    private static final int HEAD_SPREAD = 4;

    /** The route through some points, less those at which it does not turn. */
    static Route through(Position... all) {
        List<Position> points = new ArrayList<>();
        for (Position next : all) {
            int last = points.size() - 1;
            if (last >= 1 && areInLine(points.get(last - 1), points.get(last), next)) {
                points.set(last, next);
            } else if (last < 0 || !points.get(last).equals(next)) {
                points.add(next);
            }
        }
        return new Route(points);
    }

    private static boolean areInLine(Position one, Position two, Position three) {
        return (one.x() == two.x() && two.x() == three.x()) || (one.y() == two.y() && two.y() == three.y());
    }

    /** Each stretch, as a box with no thickness. */
    List<Box> stretches() {
        List<Box> stretches = new ArrayList<>();
        for (int index = 1; index < points.size(); index++) {
            Position from = points.get(index - 1);
            Position to = points.get(index);
            stretches.add(new Box(from.x(), from.y(), 0, 0).union(new Box(to.x(), to.y(), 0, 0)));
        }
        return stretches;
    }

    Box bounds() {
        return Box.around(stretches()).orElseThrow();
    }

    Position start() {
        return points.get(0);
    }

    Position end() {
        return points.get(points.size() - 1);
    }

    /** The line as SVG path data, with round corners. */
    String path() {
        StringBuilder data = new StringBuilder("M" + spelled(points.get(0)));
        for (int index = 1; index < points.size() - 1; index++) {
            Position corner = points.get(index);
            Position before = points.get(index - 1);
            Position after = points.get(index + 1);
            int radius = Math.min(CORNER, Math.min(distance(corner, before), distance(corner, after)) / 2);
            data.append("L" + spelled(toward(corner, before, radius)))
                    .append("Q" + spelled(corner) + " " + spelled(toward(corner, after, radius)));
        }
        return data.append("L" + spelled(end())).toString();
    }

    /** Path data for a crow's foot at its end. */
    String crowsFoot() {
        return fork(beforeEnd(FOOT_LENGTH), end(), FOOT_SPREAD);
    }

    /** Path data for an arrow's head at its end. */
    String head() {
        return fork(beforeEnd(1), beforeEnd(HEAD_LENGTH), HEAD_SPREAD);
    }

    private Position beforeEnd(int length) {
        return toward(end(), points.get(points.size() - 2), length);
    }

    /** Two strokes from a point to either side of another. */
    private static String fork(Position point, Position opening, int spread) {
        int across = point.x() == opening.x() ? spread : 0;
        int down = spread - across;
        return "M" + spelled(opening.movedBy(-across, -down)) + "L" + spelled(point) + "L"
                + spelled(opening.movedBy(across, down));
    }

    static int distance(Position one, Position other) {
        return Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y());
    }

    private static Position toward(Position from, Position to, int length) {
        return from.movedBy(Integer.signum(to.x() - from.x()) * length, Integer.signum(to.y() - from.y()) * length);
    }

    private static String spelled(Position point) {
        return point.x() + " " + point.y();
    }
}
