package keywright.design.diagram;

import java.util.ArrayList;
import java.util.List;
import keywright.data.model.FactKey;
import keywright.design.diagram.card.Status;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.TextStyle;
import keywright.design.project.CanvasElement;

/**
 * A line from a parent's card to its child's.
 *
 * @param largest the fact that its label leads to
 * @param label its lines
 * @param verdict a warning for a relation that is assumed, and an error for one whose facts contradict others
 */
record RelationLine(
        CanvasElement parent, CanvasElement child, FactKey largest, List<String> label, Status.Verdict verdict) {
    private static final int LINE = 14;
    private static final int PADDING = 8;
    private static final int WIDEST = 200;

    /** The label's box, with its middle at a point. */
    Box labelAt(int x, int y) {
        int width = 2 * PADDING
                + Math.min(
                        WIDEST,
                        label.stream().mapToInt(TextStyle.SMALL::widthOf).max().orElse(0));
        int height = label.size() * LINE + PADDING;
        return new Box(x - width / 2, y - height / 2, width, height);
    }

    List<Figure> labelIn(Box box) {
        List<Figure> figures = new ArrayList<>(List.of(new Figure.Plate(box, 7, "relation-label " + verdict.style())));
        for (int line = 0; line < label.size(); line++) {
            figures.add(new Figure.Caption(
                    TextStyle.SMALL.fit(label.get(line), WIDEST),
                    box.centreX(),
                    box.y() + 1 + (line + 1) * LINE,
                    Figure.Anchor.MIDDLE,
                    TextStyle.SMALL,
                    "relation-text " + verdict.style()));
        }
        return figures;
    }
}
