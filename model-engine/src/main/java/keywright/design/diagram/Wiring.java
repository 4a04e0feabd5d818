package keywright.design.diagram;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import keywright.concurrent.Memo;
import keywright.design.diagram.card.QueryCard;
import keywright.design.diagram.card.Status;
import keywright.design.diagram.figure.Box;
import keywright.design.project.CanvasElement;

/** The lines of a diagram of tables. Each is routed when it first comes into view. */
final class Wiring {
    private record Lazy(Wire wire, Box reach, Memo<Arrow> arrow) {}

    private final List<Box> obstacles = new ArrayList<>();

    /** The obstacles and the lanes of the queries' arrows, which a line between tables must also avoid. */
    private final List<Box> widerObstacles = new ArrayList<>();

    private final List<Lazy> wires;

    Wiring(Diagram diagram) {
        diagram.groups().forEach(group -> obstacles.add(group.folded() ? group.box() : group.titleBox()));
        widerObstacles.addAll(obstacles);
        for (PlacedCard card : diagram.cards()) {
            obstacles.add(card.box());
            widerObstacles.add(card.card() instanceof QueryCard ? QueryStack.withArrowRoom(card.box()) : card.box());
        }
        // Where lines share a lane, the worst is on top.
        wires = Stream.concat(entityWires(diagram), linkWires(diagram))
                .filter(wire -> !wire.from().equals(wire.to()))
                .distinct()
                .sorted(Comparator.comparing(Wire::verdict))
                .map(wire -> new Lazy(wire, wire.reach(), new Memo<>()))
                .toList();
    }

    Stream<Arrow> near(Box area) {
        return wires.stream()
                .filter(lazy -> lazy.reach().intersects(area))
                .map(lazy -> lazy.arrow()
                        .get(() -> lazy.wire()
                                .drawnAround(
                                        lazy.wire().kind() == Wire.Kind.SAME_ENTITY ? widerObstacles : obstacles)));
    }

    private static Stream<Wire> linkWires(Diagram diagram) {
        Map<CanvasElement, Long> queries = diagram.links().stream()
                .filter(link -> link.from() instanceof CanvasElement.OfQuery)
                .collect(groupingBy(Link::to, counting()));
        return diagram.links().stream().flatMap(link -> {
            Optional<Box> from = diagram.cardOrFoldedGroup(link.from());
            Optional<Box> to = diagram.cardOrFoldedGroup(link.to());
            if (from.isEmpty() || to.isEmpty()) {
                return Stream.empty();
            }
            if (diagram.card(link.from()).map(PlacedCard::card).orElse(null) instanceof QueryCard query) {
                boolean bundled = queries.getOrDefault(link.to(), 0L) > QueryStack.LONGEST_STAIR;
                Wire.Kind kind = query.writes() ? Wire.Kind.WRITE : Wire.Kind.READ;
                return Stream.of(
                        new Wire(from.get(), to.get(), kind, query.status().verdict(), bundled));
            }
            return Stream.of(new Wire(from.get(), to.get(), Wire.Kind.VIEW, Status.Verdict.UNKNOWN, false))
                    .filter(wire -> link.from() instanceof CanvasElement.OfTable);
        });
    }

    private static Stream<Wire> entityWires(Diagram diagram) {
        Map<String, Set<Box>> holders = new LinkedHashMap<>();
        diagram.allCards().stream()
                .flatMap(card -> card.table().stream())
                .filter(table -> !table.entity().isEmpty())
                .forEach(table -> holders.computeIfAbsent(table.entity(), entity -> new LinkedHashSet<>())
                        .add(diagram.cardOrFoldedGroup(table.element()).orElseThrow()));
        return holders.values().stream().flatMap(boxes -> spanningTree(List.copyOf(boxes)).stream());
    }

    /** The shortest lines that join all the boxes, by Prim's algorithm. */
    private static List<Wire> spanningTree(List<Box> boxes) {
        List<Wire> tree = new ArrayList<>();
        List<Wire> offers = new ArrayList<>();
        boxes.stream().skip(1).forEach(box -> offers.add(between(boxes.get(0), box)));
        Comparator<Wire> shortest = Comparator.comparingInt(Wiring::gapOf);
        while (!offers.isEmpty()) {
            Wire taken = Collections.min(offers, shortest);
            tree.add(taken);
            offers.remove(taken);
            offers.replaceAll(offer -> BinaryOperator.minBy(shortest).apply(offer, between(taken.to(), offer.to())));
        }
        return tree;
    }

    private static int gapOf(Wire wire) {
        Box both = wire.from().union(wire.to());
        return Math.max(0, both.width() - wire.from().width() - wire.to().width())
                + Math.max(0, both.height() - wire.from().height() - wire.to().height());
    }

    private static Wire between(Box one, Box other) {
        return new Wire(one, other, Wire.Kind.SAME_ENTITY, Status.Verdict.UNKNOWN, false);
    }
}
