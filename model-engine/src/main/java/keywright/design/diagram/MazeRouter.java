package keywright.design.diagram;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.design.diagram.figure.Box;
import keywright.design.project.Position;
import org.jspecify.annotations.Nullable;

/**
 * Finds a short way with few bends around boxes. It is an A* search on the grid of the lines that run along the boxes'
 * edges at a distance.
 */
final class MazeRouter {
    /** The cost of a bend, in pixels of detour. */
    private static final int BEND = 40;

    /** The search gives up after so many steps, since it would otherwise cover the whole canvas for a card that is walled in. */
    private static final int MOST_STEPS = 40_000;

    private static final int[] ACROSS = {1, 0, -1, 0};
    private static final int[] DOWN = {0, 1, 0, -1};
    private static final int DIRECTIONS = 4;

    /** A point on a card's edge, and the direction that leads away from the card. */
    record Gate(Position at, int across, int down) {
        Position out(int length) {
            return at.movedBy(across * length, down * length);
        }
    }

    /** The end of a way from a gate: a crossing of the grid, and the direction in which it was reached. */
    private record Step(
            int column,
            int row,
            int direction,
            int cost,
            int estimate,
            Gate gate,
            @Nullable Step before) {}

    private final int clearance;
    private final int[] xs;
    private final int[] ys;

    /** For each crossing, whether a box is in the way to the next one on its right, and to the next one below it. */
    private final BitSet blockedRight = new BitSet();

    private final BitSet blockedDown = new BitSet();

    private MazeRouter(List<Box> boxes, List<Gate> gates, int clearance) {
        this.clearance = clearance;
        List<Box> grown = boxes.stream().map(box -> box.grownBy(clearance)).toList();
        xs = lines(grown.stream().flatMapToInt(box -> IntStream.of(box.x(), box.right())), gates, Position::x);
        ys = lines(grown.stream().flatMapToInt(box -> IntStream.of(box.y(), box.bottom())), gates, Position::y);
        grown.forEach(this::block);
    }

    /** A way from any of some gates to any of others that keeps a distance from all boxes, if there is one. */
    static Optional<Route> find(List<Gate> starts, List<Gate> ends, List<Box> boxes, int clearance) {
        Predicate<Gate> isFree = gate -> {
            Position out = gate.out(clearance);
            return boxes.stream().noneMatch(new Box(out.x(), out.y(), 0, 0).grownBy(clearance)::intersects);
        };
        List<Gate> exits = starts.stream().filter(isFree).toList();
        List<Gate> entries = ends.stream().filter(isFree).toList();
        return exits.isEmpty() || entries.isEmpty()
                ? Optional.empty()
                : new MazeRouter(
                                boxes,
                                Stream.concat(exits.stream(), entries.stream()).toList(),
                                clearance)
                        .search(exits, entries);
    }

    private int[] lines(IntStream edges, List<Gate> gates, ToIntFunction<Position> axis) {
        return IntStream.concat(edges, gates.stream().mapToInt(gate -> axis.applyAsInt(gate.out(clearance))))
                .sorted()
                .distinct()
                .toArray();
    }

    private void block(Box box) {
        int left = Arrays.binarySearch(xs, box.x());
        int right = Arrays.binarySearch(xs, box.right());
        int top = Arrays.binarySearch(ys, box.y());
        int bottom = Arrays.binarySearch(ys, box.bottom());
        for (int row = top; row < bottom; row++) {
            blockedDown.set(crossing(left + 1, row), crossing(right, row));
            if (row > top) {
                blockedRight.set(crossing(left, row), crossing(right, row));
            }
        }
    }

    private Optional<Route> search(List<Gate> starts, List<Gate> ends) {
        List<Position> goals = ends.stream().map(gate -> gate.out(clearance)).toList();
        PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingInt(Step::estimate));
        for (Gate gate : starts) {
            Position out = gate.out(clearance);
            int direction = gate.down() == 0 ? 1 - gate.across() : 2 - gate.down();
            open.add(new Step(
                    Arrays.binarySearch(xs, out.x()), Arrays.binarySearch(ys, out.y()), direction, 0, 0, gate, null));
        }
        BitSet visited = new BitSet();
        int steps = 0;
        for (Step step = open.poll(); step != null && steps < MOST_STEPS; step = open.poll()) {
            int state = crossing(step.column, step.row) * DIRECTIONS + step.direction;
            if (visited.get(state)) {
                continue;
            }
            visited.set(state);
            steps++;
            int goal = goals.indexOf(pointOf(step));
            if (goal >= 0) {
                return Optional.of(routeTo(step, ends.get(goal)));
            }
            for (int turn = -1; turn <= 1; turn++) {
                next(step, Math.floorMod(step.direction + turn, DIRECTIONS), goals)
                        .ifPresent(open::add);
            }
        }
        return Optional.empty();
    }

    /** The distance left counts a little extra, which gives up the very shortest way for a much shorter search. */
    private Optional<Step> next(Step from, int direction, List<Position> goals) {
        int column = from.column + ACROSS[direction];
        int row = from.row + DOWN[direction];
        if (column < 0
                || column == xs.length
                || row < 0
                || row == ys.length
                || (row == from.row ? blockedRight : blockedDown)
                        .get(crossing(Math.min(column, from.column), Math.min(row, from.row)))) {
            return Optional.empty();
        }
        Position at = new Position(xs[column], ys[row]);
        int cost = from.cost + Route.distance(pointOf(from), at) + (direction == from.direction ? 0 : BEND);
        int left = Integer.MAX_VALUE;
        for (Position goal : goals) {
            left = Math.min(left, Route.distance(at, goal));
        }
        return Optional.of(new Step(column, row, direction, cost, cost + left + left / 4, from.gate, from));
    }

    private Route routeTo(Step last, Gate end) {
        Deque<Position> points = new ArrayDeque<>(List.of(end.at()));
        for (Step step = last; step != null; step = step.before) {
            points.addFirst(pointOf(step));
        }
        points.addFirst(last.gate.at());
        return Route.through(points.toArray(Position[]::new));
    }

    private Position pointOf(Step step) {
        return new Position(xs[step.column], ys[step.row]);
    }

    private int crossing(int column, int row) {
        return row * xs.length + column;
    }
}
