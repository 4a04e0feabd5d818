package keywright.design.diagram;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keywright.concurrent.Memo;
import keywright.data.model.FactKey;
import keywright.design.diagram.card.Card;
import keywright.design.diagram.card.QueryCard;
import keywright.design.diagram.figure.Box;
import keywright.design.project.CanvasElement;
import keywright.design.project.Position;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** Frames, cards and arrows at their places. Immutable; a {@link DiagramBuilder} or {@link ModelDiagram} makes one from a project. */
public final class Diagram {
    public static final Diagram EMPTY = new Diagram(List.of(), List.of(), List.of());

    private final List<KeyspaceFrame> frames;
    private final List<PlacedCard> cards;
    private final List<Link> links;
    private final List<RelationLine> relations;
    private final Memo<List<RelationRouter.Routed>> routed;
    private final Map<CanvasElement, PlacedCard> byElement;

    Diagram(List<KeyspaceFrame> frames, List<PlacedCard> cards, List<Link> links) {
        this(frames, cards, links, List.of(), new Memo<>());
    }

    /** Fits each frame around its cards. */
    private Diagram(
            List<KeyspaceFrame> frames,
            List<PlacedCard> cards,
            List<Link> links,
            List<RelationLine> relations,
            Memo<List<RelationRouter.Routed>> routed) {
        this.routed = routed;
        this.relations = List.copyOf(relations);
        this.cards = List.copyOf(cards);
        this.links = List.copyOf(links);
        this.frames = frames.stream()
                .map(frame -> frame.around(cardsIn(frame.keyspace())))
                .toList();
        byElement = cards.stream().collect(toMap(PlacedCard::element, card -> card));
    }

    public List<KeyspaceFrame> frames() {
        return frames;
    }

    public List<PlacedCard> cards() {
        return cards;
    }

    List<Link> links() {
        return links;
    }

    List<RelationLine> relations() {
        return relations;
    }

    Diagram relating(List<RelationLine> newRelations) {
        return new Diagram(frames, cards, links, newRelations, new Memo<>());
    }

    /** With each card replaced by one of the same size, so that no line has to be routed again. */
    Diagram repainted(UnaryOperator<Card> newCard) {
        return new Diagram(
                frames,
                cards.stream()
                        .map(placed -> new PlacedCard(newCard.apply(placed.card()), placed.box(), placed.keyspace()))
                        .toList(),
                links,
                relations,
                routed);
    }

    List<PlacedCard> cardsIn(@Nullable Identifier keyspace) {
        return cards.stream()
                .filter(card -> Objects.equals(keyspace, card.keyspace()))
                .toList();
    }

    public Optional<PlacedCard> card(CanvasElement element) {
        return Optional.ofNullable(byElement.get(element));
    }

    public Optional<KeyspaceFrame> frame(Identifier keyspace) {
        return frames.stream()
                .filter(frame -> frame.keyspace().equals(keyspace))
                .findFirst();
    }

    public Optional<Box> boxOf(CanvasElement element) {
        return element instanceof CanvasElement.OfKeyspace keyspace
                ? frame(keyspace.name()).map(KeyspaceFrame::box)
                : card(element).map(PlacedCard::box);
    }

    /** The card on top at a point. */
    public Optional<PlacedCard> cardAt(double x, double y) {
        return cards.stream().filter(card -> card.box().contains(x, y)).reduce((under, over) -> over);
    }

    public Optional<KeyspaceFrame> frameAt(double x, double y) {
        return frames.stream().filter(frame -> frame.box().contains(x, y)).findFirst();
    }

    /** What holds everything, unless there is nothing. */
    public Optional<Box> bounds() {
        return Box.around(Stream.of(
                        frames.stream().map(KeyspaceFrame::box),
                        cards.stream().map(PlacedCard::box),
                        relationArrows().map(Arrow::bounds))
                .flatMap(boxes -> boxes)
                .toList());
    }

    /** The fact that a relation's label at a point tells. */
    public Optional<FactKey> factAt(double x, double y) {
        return routed().stream()
                .filter(each -> each.label().bounds().contains(x, y))
                .map(each -> each.relation().largest())
                .findFirst();
    }

    /** The lines, and then the labels, which lie over them. */
    private Stream<Arrow> relationArrows() {
        return Stream.concat(
                routed().stream().map(RelationRouter.Routed::line),
                routed().stream().map(RelationRouter.Routed::label));
    }

    private List<RelationRouter.Routed> routed() {
        return routed.get(() -> RelationRouter.draw(relations, byElement));
    }

    public List<Arrow> arrows() {
        List<Arrow> arrows = new ArrayList<>();
        links.stream()
                .collect(groupingBy(Link::to, LinkedHashMap::new, Collectors.toList()))
                .forEach((to, inbound) -> {
                    List<PlacedCard> sources = inbound.stream()
                            .map(link -> card(link.from()).orElseThrow())
                            .toList();
                    List<Box> boxes = sources.stream().map(PlacedCard::box).toList();
                    for (PlacedCard source : sources) {
                        String style = source.card() instanceof QueryCard query
                                ? query.status().verdict().style()
                                : "to-view";
                        arrows.add(Arrow.between(
                                source.box(), card(to).orElseThrow().box(), boxes, style));
                    }
                });
        relationArrows().forEach(arrows::add);
        return arrows;
    }

    /** Where everything stands, for a project's layout. Only an empty frame has a position of its own. */
    public Map<CanvasElement, Position> positions() {
        Map<CanvasElement, Position> positions = new HashMap<>();
        cards.forEach(card -> positions.put(card.element(), cornerOf(card.box())));
        frames.stream()
                .filter(KeyspaceFrame::isEmpty)
                .forEach(frame -> positions.put(frame.element(), cornerOf(frame.box())));
        return positions;
    }

    /** With some elements moved. A keyspace takes its cards along, and a table its queries. */
    public Diagram moving(Set<CanvasElement> elements, int across, int down) {
        Set<CanvasElement> moved = carriedBy(elements);
        return new Diagram(
                frames.stream()
                        .map(frame -> moved.contains(frame.element()) ? frame.movedBy(across, down) : frame)
                        .toList(),
                cards.stream()
                        .map(card -> moved.contains(card.element()) ? card.movedBy(across, down) : card)
                        .toList(),
                links,
                relations,
                new Memo<>());
    }

    /** The elements, and all that moves with them. */
    public Set<CanvasElement> carriedBy(Set<CanvasElement> elements) {
        Set<CanvasElement> carried = new HashSet<>(elements);
        for (PlacedCard card : cards) {
            if (card.keyspace() != null && elements.contains(new CanvasElement.OfKeyspace(card.keyspace()))) {
                carried.add(card.element());
            }
        }
        links.stream()
                .filter(link -> link.from() instanceof CanvasElement.OfQuery && elements.contains(link.to()))
                .forEach(link -> carried.add(link.from()));
        return carried;
    }

    /** With another card in the place of the one for the same element. */
    public Diagram showing(Card replacement) {
        List<PlacedCard> replaced = cards.stream()
                .map(card -> card.element().equals(replacement.element()) ? card.showing(replacement) : card)
                .toList();
        return new Diagram(frames, replaced, links, relations, new Memo<>());
    }

    Diagram with(List<PlacedCard> more) {
        return new Diagram(frames, Stream.concat(cards.stream(), more.stream()).toList(), links);
    }

    /** Where the free space under some of the frames starts. */
    Position below(Predicate<KeyspaceFrame> counted) {
        return Box.around(
                        frames.stream().filter(counted).map(KeyspaceFrame::box).toList())
                .map(taken -> new Position(taken.x(), taken.bottom() + CardPlacement.GAP))
                .orElse(new Position(0, 0));
    }

    private static Position cornerOf(Box box) {
        return new Position(box.x(), box.y());
    }
}
