package keywright.design.diagram;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import keywright.design.diagram.MazeRouter.Gate;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.project.CanvasElement;
import keywright.design.project.Position;

/**
 * Finds a way for each relation between cards that stay where the user put them. It tries the few simple shapes between
 * points on the two cards' edges, and takes the cheapest. Costs are in pixels of detour.
 */
final class RelationRouter {
    private static final int STUB = 22;
    private static final int PORT_PITCH = 40;
    private static final int CLEARANCE = 6;
    private static final int BEND = 45;
    private static final int CROSSING = 70;
    private static final int OUTSIDE = 120;
    private static final int HIDDEN_LINE = 500;
    private static final int HIDDEN_LABEL = 900;
    private static final int THROUGH_CARD = 2_000;
    private static final double[] LABEL_PLACES = {0.5, 0.3, 0.7};

    /** The pairs of ends that all relations together may try, so that a large model still follows a drag. */
    private static final int ALL_ENDS = 2_500;

    private static final int FEWEST_ENDS = 2;

    /** A place to leave a card, and the cost of leaving there. */
    private record Port(Gate gate, int cost) {
        Position at() {
            return gate.at();
        }
    }

    /** A relation as it is drawn. */
    record Routed(RelationLine relation, Arrow line, Arrow label) {}

    private record Ends(Port start, Port end, int leastCost) {}

    private record Way(Route route, Box label, int cost) {}

    /** Holds all cards. */
    private final Box page;

    /** The cards, labels and stretches of line that a new way should keep off. */
    private final BoxGrid cards;

    private final BoxGrid labels;
    private final BoxGrid lines;

    private final int endsTried;

    private RelationRouter(List<Box> boxes, int relations) {
        endsTried = Math.max(FEWEST_ENDS, ALL_ENDS / Math.max(1, relations));
        page = Box.around(boxes).orElse(new Box(0, 0, 0, 0));
        cards = new BoxGrid(page, boxes.size());
        labels = new BoxGrid(page, boxes.size());
        lines = new BoxGrid(page, boxes.size());
        boxes.forEach(cards::add);
    }

    /** Short relations choose their way first. */
    static List<Routed> draw(List<RelationLine> relations, Map<CanvasElement, PlacedCard> cards) {
        Function<CanvasElement, Box> boxOf =
                element -> requireNonNull(cards.get(element)).box();
        RelationRouter router =
                new RelationRouter(cards.values().stream().map(PlacedCard::box).toList(), relations.size());
        List<Routed> routed = new ArrayList<>();
        relations.stream()
                .sorted(Comparator.comparingInt(relation -> {
                    Box both = boxOf.apply(relation.parent()).union(boxOf.apply(relation.child()));
                    return both.width() + both.height();
                }))
                .forEach(relation -> {
                    Way way = router.take(relation, boxOf.apply(relation.parent()), boxOf.apply(relation.child()));
                    Box bounds = way.route().bounds().grownBy(CLEARANCE);
                    routed.add(new Routed(
                            relation,
                            new Arrow(
                                    List.of(new Figure.Path(
                                            way.route().path() + way.route().crowsFoot(), "relation-line")),
                                    bounds),
                            new Arrow(relation.labelIn(way.label()), way.label())));
                });
        return routed;
    }

    private Way take(RelationLine relation, Box parent, Box child) {
        Box label = relation.labelAt(0, 0);
        Way best = new Way(new Route(List.of()), label, Integer.MAX_VALUE);
        for (Ends ends : likeliestEnds(parent, child)) {
            if (ends.leastCost() >= best.cost()) {
                break;
            }
            for (Route route : shapes(ends.start().gate(), ends.end().gate(), label)) {
                best = cheaper(best, route, ends.start().cost() + ends.end().cost(), label);
            }
        }
        labels.add(best.label());
        best.route().stretches().forEach(stretch -> lines.add(stretch.grownBy(CLEARANCE / 2)));
        return best;
    }

    private List<Ends> likeliestEnds(Box parent, Box child) {
        List<Port> arrivals = portsOf(child, parent);
        List<Ends> all = new ArrayList<>();
        for (Port start : portsOf(parent, child)) {
            for (Port end : arrivals) {
                if (!start.at().equals(end.at())) {
                    all.add(new Ends(start, end, start.cost() + end.cost() + Route.distance(start.at(), end.at())));
                }
            }
        }
        all.sort(Comparator.comparingInt(Ends::leastCost));
        return all.subList(0, Math.min(all.size(), endsTried));
    }

    /** On each side: its middle, a point either way from that, and the point that faces the other card squarely. */
    private static List<Port> portsOf(Box card, Box other) {
        List<Port> ports = new ArrayList<>();
        for (int x : places(card.x(), card.right(), other.x(), other.right())) {
            int cost = Math.abs(x - card.centreX()) * 6 / 10;
            ports.add(new Port(new Gate(new Position(x, card.bottom()), 0, 1), cost));
            ports.add(new Port(new Gate(new Position(x, card.y()), 0, -1), cost));
        }
        for (int y : places(card.y(), card.bottom(), other.y(), other.bottom())) {
            int cost = Math.abs(y - card.y() - card.height() / 2) * 6 / 10;
            ports.add(new Port(new Gate(new Position(card.right(), y), 1, 0), cost));
            ports.add(new Port(new Gate(new Position(card.x(), y), -1, 0), cost));
        }
        return ports;
    }

    private static int[] places(int low, int high, int otherLow, int otherHigh) {
        int middle = (low + high) / 2;
        int facing = (Math.max(low, otherLow) + Math.min(high, otherHigh)) / 2;
        return IntStream.of(middle, facing, middle - PORT_PITCH, middle + PORT_PITCH)
                .filter(place -> place > low + 2 * CLEARANCE && place < high - 2 * CLEARANCE)
                .distinct()
                .toArray();
    }

    /** A line that leaves and arrives on the same side stands off far enough for its label. */
    private static List<Route> shapes(Gate start, Gate end, Box label) {
        boolean loops = start.across() == end.across() && start.down() == end.down();
        int reach = loops ? STUB + (start.down() == 0 ? label.width() : label.height()) / 2 : STUB;
        Position from = start.out(reach);
        Position to = end.out(reach);
        List<Route> routes = new ArrayList<>();
        for (int x : new int[] {(from.x() + to.x()) / 2, from.x(), to.x()}) {
            routes.add(
                    Route.through(start.at(), from, new Position(x, from.y()), new Position(x, to.y()), to, end.at()));
        }
        int y = (from.y() + to.y()) / 2;
        routes.add(Route.through(start.at(), from, new Position(from.x(), y), new Position(to.x(), y), to, end.at()));
        return routes;
    }

    private Way cheaper(Way best, Route route, int portCost, Box label) {
        List<Box> stretches = route.stretches();
        int cost = portCost + BEND * (stretches.size() - 1);
        for (int index = 0; index < stretches.size() && cost < best.cost(); index++) {
            cost += costOf(stretches.get(index));
        }
        Way cheapest = best;
        for (double place : LABEL_PLACES) {
            for (int index = 0; index < stretches.size() && cost < cheapest.cost(); index++) {
                Box stretch = stretches.get(index);
                Box placed = label.movedBy(
                        stretch.x() + (int) (stretch.width() * place), stretch.y() + (int) (stretch.height() * place));
                boolean coversCorner = stretch.width() < label.width() && stretch.height() < label.height();
                int total = cost + costOfLabel(placed) + (coversCorner ? CROSSING : 0);
                cheapest = total < cheapest.cost() ? new Way(route, placed, total) : cheapest;
            }
        }
        return cheapest;
    }

    private int costOf(Box stretch) {
        int cost = stretch.width()
                + stretch.height()
                + (page.intersects(stretch) ? 0 : OUTSIDE)
                + THROUGH_CARD * cards.meeting(stretch).size()
                + HIDDEN_LINE * labels.meeting(stretch).size();
        for (Box line : lines.meeting(stretch)) {
            boolean parallel = (line.width() > line.height()) == (stretch.width() > stretch.height());
            cost += parallel ? HIDDEN_LINE : CROSSING;
        }
        return cost;
    }

    private int costOfLabel(Box label) {
        return HIDDEN_LABEL
                        * (cards.meeting(label).size()
                                + labels.meeting(label.grownBy(CLEARANCE)).size())
                + CROSSING * cards.meeting(label.grownBy(2 * CLEARANCE)).size()
                + HIDDEN_LINE * lines.meeting(label).size();
    }
}
