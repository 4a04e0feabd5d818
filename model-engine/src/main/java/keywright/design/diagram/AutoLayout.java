package keywright.design.diagram;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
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
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.jspecify.annotations.Nullable;

/**
 * Lays a diagram out afresh. Within each keyspace ELK's layered algorithm puts views below their base tables and packs
 * the rest; a table and its queries are one node to it, so that they stay together. A keyspace that has groups
 * is laid out by {@link GroupPlacement} instead.
 */
public final class AutoLayout {
    private static final double ASPECT = 2;

    private AutoLayout() {}

    /** New positions for everything. It takes a moment, since ELK is large. */
    public static Map<CanvasElement, Position> of(Diagram diagram) {
        LayoutMetaDataService.getInstance(); // Tells ELK how to copy the default values of its options.
        Position origin = new Position(0, 0);
        List<PlacedCard> placed = diagram.frames().stream()
                .flatMap(frame -> arrange(diagram, frame.keyspace(), origin).stream())
                .toList();
        Set<Identifier> keyspaces =
                diagram.frames().stream().map(KeyspaceFrame::keyspace).collect(toSet());
        Diagram packed = FrameRows.pack(new Diagram(diagram.frames(), placed, diagram.links()), keyspaces, origin);
        return packed.with(arrange(diagram, null, packed.below(frame -> true))).positions();
    }

    private static List<PlacedCard> arrange(Diagram diagram, @Nullable Identifier keyspace, Position corner) {
        List<Card> cards =
                diagram.cardsIn(keyspace).stream().map(PlacedCard::card).toList();
        if (keyspace != null
                && diagram.groups().stream()
                        .anyMatch(group -> group.element().keyspace().equals(keyspace))) {
            return GroupPlacement.place(
                    cards, diagram.links(), diagram.groupsOfTables(), card -> Optional.empty(), corner, keyspace);
        }
        Map<CanvasElement, CanvasElement> tables = CardPlacement.tablesOfQueries(cards, diagram.links());
        Map<CanvasElement, List<Card>> queries = cards.stream()
                .filter(card -> tables.containsKey(card.element()))
                .collect(groupingBy(card -> requireNonNull(tables.get(card.element()))));
        ElkNode graph = emptyGraph();
        Map<CanvasElement, ElkNode> nodes = new HashMap<>();
        Map<CanvasElement, Integer> headRooms = new HashMap<>();
        for (Card card : cards) {
            if (!tables.containsKey(card.element())) {
                Box room = QueryStack.around(card, queries.getOrDefault(card.element(), List.of()));
                ElkNode node = ElkGraphUtil.createNode(graph);
                node.setDimensions(room.width(), room.height());
                headRooms.put(card.element(), -room.y());
                nodes.put(card.element(), node);
            }
        }
        diagram.links().stream()
                .filter(link -> nodes.containsKey(link.from()) && nodes.containsKey(link.to()))
                .forEach(link -> ElkGraphUtil.createSimpleEdge(nodes.get(link.from()), nodes.get(link.to())));
        new LayeredLayoutProvider().layout(graph, new BasicProgressMonitor());

        Function<CanvasElement, Optional<Position>> arranged = element -> Optional.ofNullable(nodes.get(element))
                .map(node -> corner.movedBy((int) node.getX(), (int) node.getY() + headRooms.getOrDefault(element, 0)));
        return CardPlacement.place(cards, diagram.links(), arranged, corner, keyspace);
    }

    private static ElkNode emptyGraph() {
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(LayeredOptions.DIRECTION, Direction.DOWN);
        graph.setProperty(LayeredOptions.PADDING, new ElkPadding(0));
        graph.setProperty(LayeredOptions.ASPECT_RATIO, ASPECT);
        graph.setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, (double) CardPlacement.GAP);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, (double) CardPlacement.GAP);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, (double) CardPlacement.GAP);
        return graph;
    }
}
