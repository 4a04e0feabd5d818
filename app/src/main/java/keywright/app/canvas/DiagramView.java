package keywright.app.canvas;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.transform.Affine;
import keywright.app.figures.FigureNodes;
import keywright.app.ui.Item;
import keywright.app.ui.SelectedItems;
import keywright.design.diagram.Arrow;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.GroupFrame;
import keywright.design.diagram.KeyspaceFrame;
import keywright.design.diagram.PlacedCard;
import keywright.design.diagram.card.Card;
import keywright.design.diagram.card.QueryCard;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.project.CanvasElement;

/**
 * Shows a diagram, with nodes only for what is in view. Its nodes take no mouse events: hits are computed from the
 * diagram's geometry.
 */
final class DiagramView extends Pane {
    private static final int BUILT_AHEAD = 40;

    /** The picture of a taller card, zoomed in, might not fit in a texture. */
    private static final int TALLEST_CACHED = 640;

    private final Viewport viewport = new Viewport(this);
    private final Affine transform = new Affine();
    private final Layer<KeyspaceFrame> frames = new Layer<>(frame -> described(frame.figures(), frame.description()));
    private final Layer<GroupFrame> groups = new Layer<>(group -> described(group.figures(), group.description()));
    private final FarNames farNames = new FarNames();
    private final Layer<Arrow> arrowLayer = new Layer<>(arrow -> FigureNodes.of(arrow.figures()));
    private final Layer<Card> cards = new Layer<>(DiagramView::nodeOf);
    private final Layer<Card> silhouettes = new Layer<>(card -> FigureNodes.of(card.silhouette()));
    private final Layer<Figure> marks = new Layer<>(FigureNodes::of);
    private Diagram diagram = Diagram.EMPTY;

    private List<Figure> gestureMarks = List.of();
    private SelectedItems selection = SelectedItems.NONE;
    private List<Figure> selectionMarks = List.of();

    DiagramView() {
        Group world = new Group(
                frames.root(),
                groups.root(),
                arrowLayer.root(),
                silhouettes.root(),
                cards.root(),
                marks.root(),
                farNames.root());
        world.setManaged(false);
        world.setMouseTransparent(true);
        world.getTransforms().add(transform);
        getChildren().add(world);
        getStyleClass().add("diagram");
        setFocusTraversable(true);
        viewport.stateProperty().subscribe(state -> {
            // Whole pixels keep lines crisp.
            transform.setToTransform(state.zoom(), 0, Math.rint(state.x()), 0, state.zoom(), Math.rint(state.y()));
            refresh();
        });
        layoutBoundsProperty().subscribe((before, after) -> refresh());
        sceneProperty().subscribe((left, entered) -> {
            if (entered == null) {
                cards.abandon((Pane) left.getRoot());
            } else {
                refresh();
            }
        });
    }

    Viewport viewport() {
        return viewport;
    }

    Diagram shown() {
        return diagram;
    }

    /** Shows a diagram, and over it a gesture's guides and outlines. */
    void show(Diagram shown, List<Figure> over) {
        gestureMarks = over;
        if (!shown.equals(diagram)) {
            diagram = shown;

            markSelection();
        }
        refresh();
    }

    void showSelection(SelectedItems shown) {
        selection = shown;
        markSelection();
        refresh();
    }

    private void markSelection() {
        Set<Figure> figures = new LinkedHashSet<>();
        for (Item item : selection.items()) {
            SelectionMapping.holderOf(item).flatMap(this::outlineOf).ifPresent(figures::add);
            if (item instanceof Item.OfColumn) {
                SelectionMapping.boxOf(item, diagram)
                        .ifPresent(line -> figures.add(new Figure.Plate(
                                new Box(line.x() + 5, line.y() + 1, line.width() - 10, line.height() - 2),
                                5,
                                "selected-line")));
            }
        }
        selectionMarks = List.copyOf(figures);
    }

    private Optional<Figure> outlineOf(CanvasElement element) {
        PlacedCard placed = diagram.card(element).orElse(null);
        if (placed != null && placed.card() instanceof QueryCard query) {
            return Optional.of(new Figure.Plate(placed.box().grownBy(3), query.radius() + 3, "selected-outline"));
        }
        int radius =
                element instanceof CanvasElement.OfKeyspace ? 12 : element instanceof CanvasElement.OfGroup ? 10 : 8;
        return diagram.boxOf(element)
                .<Figure>map(box -> new Figure.Plate(box, radius, "selected-outline"))
                .or(() -> diagram.standInFor(element).map(box -> new Figure.Plate(box, 5, "selected-line")));
    }

    /** A new size brings cards into view after the frame's styling pass, and unstyled shapes would flash black. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        applyCss();
    }

    private void refresh() {
        Box inView = viewport.visible().grownBy(BUILT_AHEAD);
        frames.show(diagram.frames().stream()
                .filter(frame -> frame.box().intersects(inView))
                .toList());
        List<GroupFrame> groupsInView = diagram.groups().stream()
                .filter(group -> group.box().intersects(inView))
                .toList();
        groups.show(groupsInView);
        farNames.show(groupsInView, viewport.zoom());
        arrowLayer.show(diagram.arrowsIn(inView));
        List<PlacedCard> near = diagram.cards().stream()
                .filter(placed -> placed.box().intersects(inView))
                .toList();
        boolean legible = viewport.zoom() >= Viewport.LEGIBLE_ZOOM;
        Layer<Card> layer = legible ? cards : silhouettes;
        (legible ? silhouettes : cards).show(List.of());
        layer.show(near.stream().map(PlacedCard::card).toList());
        for (PlacedCard placed : near) {
            Node node = put(layer.nodeOf(placed.card()), placed.box(), viewport.zoom());
            node.setViewOrder(selection.contains(SelectionMapping.of(placed.element())) ? -1 : 0);
        }
        marks.show(Stream.concat(selectionMarks.stream(), gestureMarks.stream()).toList());
    }

    private static Node nodeOf(Card card) {
        Node node = described(card.figures(), card.description());
        node.getStyleClass().add("diagram-card");
        // Panning then copies a picture of each card, and draws no text.
        node.setCache(card.height() <= TALLEST_CACHED);
        return node;
    }

    private static Node described(List<Figure> figures, String description) {
        Node node = FigureNodes.of(figures);
        node.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        node.setAccessibleText(description);
        return node;
    }

    /** Puts a node on whole pixels of the screen; between them, its cached picture would blur. */
    private static Node put(Node node, Box box, double zoom) {
        node.setTranslateX(Math.rint(box.x() * zoom) / zoom);
        node.setTranslateY(Math.rint(box.y() * zoom) / zoom);
        return node;
    }
}
