package keywright.app.canvas;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.transform.Scale;
import keywright.app.figures.FigureNodes;
import keywright.design.diagram.GroupFrame;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.TextStyle;

/** The names of groups on a canvas that is zoomed far out. As on a map, they keep their size on the screen. */
final class FarNames {
    /** From this zoom on, a frame's own name can be read. */
    private static final double NEAR = 0.5;

    private static final int PADDING = 6;
    private static final int HEIGHT = 20;

    /** A name on a plate, whose bottom left corner is at a point of the diagram. It is wide enough to cover the frame's own. */
    private record Name(String text, int x, int bottom, int leastWidth) {}

    private final Scale unzoom = new Scale();
    private final Layer<Name> names = new Layer<>(this::nodeOf);

    Node root() {
        return names.root();
    }

    /** A name is cut to its group's width, and left out if that leaves no letter. */
    void show(List<GroupFrame> groups, double zoom) {
        unzoom.setX(1 / zoom);
        unzoom.setY(1 / zoom);
        names.show(groups.stream()
                .filter(group -> zoom < NEAR)
                .map(group -> new Name(
                        TextStyle.TITLE.fit(
                                group.element().name(), (int) (group.box().width() * zoom) - PADDING),
                        group.box().x(),
                        group.headBox().bottom(),
                        (int) (group.titleBox().width() * zoom)))
                .filter(name -> !name.text().equals("…"))
                .toList());
    }

    private Node nodeOf(Name name) {
        Box plate = new Box(
                0, -HEIGHT, Math.max(name.leastWidth(), TextStyle.TITLE.widthOf(name.text()) + 2 * PADDING), HEIGHT);
        Node node = FigureNodes.of(List.of(
                new Figure.Plate(plate, 5, "group-frame folded"),
                Figure.Caption.from(PADDING, -5, name.text(), TextStyle.TITLE, "card-title")));
        node.getTransforms().add(unzoom);
        node.setTranslateX(name.x());
        node.setTranslateY(name.bottom());
        return node;
    }
}
