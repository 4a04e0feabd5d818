package keywright.app.ui;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.effect.Blend;
import javafx.scene.effect.BlendMode;
import javafx.scene.effect.ColorInput;
import javafx.scene.effect.Effect;
import javafx.scene.paint.Color;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.PathElement;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.util.Subscription;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A {@link Text} or a {@link TextFlow}, a part of which may be selected. The highlight is an effect of the node, so it
 * scrolls and is clipped with the text.
 */
final class TextPiece {
    /** An effect cannot be styled. This one shows on the backgrounds of both themes. */
    private static final Color HIGHLIGHT = Color.rgb(56, 139, 253, 0.35);

    /** A flow counts each control in it as this one character. */
    private static final String EMBEDDED = "\uFFFC";

    /** JavaFX outlines a range as rectangles, each a move to the top left corner and four lines, clockwise. */
    private static final int ELEMENTS_OF_RECTANGLE = 5;

    private final Node node;
    private int start;
    private int end;
    private Subscription rewrapping = Subscription.EMPTY;

    private TextPiece(Node node) {
        this.node = node;
    }

    /** The visible text under a node, in reading order. Of the controls, only labels and buttons count. */
    static Stream<TextPiece> under(Node node) {
        if (!node.isVisible() || node instanceof FontIcon) {
            return Stream.empty();
        }
        if (node instanceof Text || node instanceof TextFlow) {
            return Stream.of(new TextPiece(node)).filter(piece -> !piece.text().isEmpty());
        }
        boolean holdsText = !(node instanceof Control)
                || node instanceof Label
                || node instanceof Button
                || node instanceof ScrollPane;
        return holdsText && node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(TextPiece::under)
                : Stream.empty();
    }

    /** The characters as they are laid out, which indexes refer to. */
    String text() {
        return node instanceof TextFlow flow
                ? flow.getChildren().stream()
                        .map(child -> child instanceof Text run ? run.getText() : EMBEDDED)
                        .collect(joining())
                : ((Text) node).getText();
    }

    Bounds boundsInScene() {
        return node.localToScene(node.getLayoutBounds());
    }

    boolean isWithin(Node ancestor) {
        return Stream.iterate(node, above -> above != null, Node::getParent).anyMatch(ancestor::equals);
    }

    /** The place between two characters that is nearest to a point of the scene. */
    int indexAt(Point2D inScene) {
        Point2D point = node.sceneToLocal(inScene);
        Bounds bounds = node.getLayoutBounds();
        if (point.getY() < bounds.getMinY() || point.getY() > bounds.getMaxY()) {
            return point.getY() < bounds.getMinY() ? 0 : text().length();
        }
        return (node instanceof TextFlow flow ? flow.hitTest(point) : ((Text) node).hitTest(point)).getInsertionIndex();
    }

    void select(int from, int to) {
        if (from != start || to != end) {
            start = from;
            end = to;
            rewrapping.unsubscribe();
            rewrapping = from < to ? node.layoutBoundsProperty().subscribe(this::highlight) : Subscription.EMPTY;
            highlight(node.getLayoutBounds());
        }
    }

    boolean hasSelection() {
        return start < Math.min(end, text().length()) && node.getScene() != null;
    }

    /** A label that is cut short on the screen is given whole, and a control in a sentence gives its value. */
    String selectedText() {
        String text = text();
        if (node.getParent() instanceof Labeled label && node instanceof Text && end >= text.length()) {
            return label.getText().substring(text.startsWith(label.getEllipsisString()) ? 0 : start);
        }
        StringBuilder selected = new StringBuilder();
        List<Node> controls = node instanceof TextFlow flow
                ? flow.getChildren().filtered(child -> !(child instanceof Text))
                : List.of();
        int passed = 0;
        for (int i = 0; i < Math.min(end, text.length()); i++) {
            boolean isControl = text.startsWith(EMBEDDED, i) && passed < controls.size();
            String shown = isControl ? valueOf(controls.get(passed++)) : text.substring(i, i + 1);
            selected.append(i < start ? "" : shown);
        }
        return selected.toString();
    }

    private static String valueOf(Node control) {
        if (control instanceof TextInputControl field) {
            return field.getText().isEmpty() ? field.getPromptText() : field.getText();
        }
        return control instanceof Labeled labeled
                ? labeled.getText()
                : under(control).map(TextPiece::text).collect(joining(" "));
    }

    private void highlight(Bounds laidOut) {
        Effect effect = null;
        for (Bounds line : laidOut.isEmpty() ? List.<Bounds>of() : selectedLines()) {
            Effect band = new ColorInput(line.getMinX(), line.getMinY(), line.getWidth(), line.getHeight(), HIGHLIGHT);
            effect = new Blend(BlendMode.SRC_OVER, band, effect);
        }
        node.setEffect(effect);
    }

    private List<Bounds> selectedLines() {
        List<Bounds> lines = new ArrayList<>();
        int last = Math.min(end, text().length());
        if (start >= last) {
            return lines;
        }
        PathElement[] outline =
                node instanceof TextFlow flow ? flow.rangeShape(start, last) : ((Text) node).rangeShape(start, last);
        for (int i = 0; i < outline.length; i += ELEMENTS_OF_RECTANGLE) {
            MoveTo first = (MoveTo) outline[i];
            LineTo opposite = (LineTo) outline[i + 2];
            lines.add(new BoundingBox(
                    Math.min(first.getX(), opposite.getX()),
                    first.getY(),
                    Math.abs(opposite.getX() - first.getX()),
                    opposite.getY() - first.getY()));
        }
        return lines;
    }
}
