package keywright.app.figures;

import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.TextStyle;

/** Makes JavaFX shapes of figures. A stylesheet gives them their {@code -fx-fill} and {@code -fx-stroke}. */
public final class FigureNodes {
    private FigureNodes() {}

    public static Group of(List<Figure> figures) {
        Group group = new Group(figures.stream().map(FigureNodes::of).toList());
        group.setAutoSizeChildren(false);
        return group;
    }

    public static Node of(Figure figure) {
        Node node = shapeOf(figure);
        node.getStyleClass().addAll(figure.style().split(" "));
        return node;
    }

    private static Node shapeOf(Figure figure) {
        if (figure instanceof Figure.Plate plate) {
            Box box = plate.box();
            Rectangle rectangle = new Rectangle(box.x(), box.y(), box.width(), box.height());
            rectangle.setArcWidth(2 * plate.radius());
            rectangle.setArcHeight(2 * plate.radius());
            return rectangle;
        }
        if (figure instanceof Figure.Caption caption) {
            return textOf(caption);
        }
        SVGPath path = new SVGPath();
        path.setContent(((Figure.Path) figure).data());
        return path;
    }

    private static Text textOf(Figure.Caption caption) {
        TextStyle textStyle = caption.textStyle();
        Text text = new Text(caption.x(), caption.baseline(), caption.text());
        text.setFont(Font.font(
                textStyle.isMonospaced() ? "Monospaced" : "System",
                textStyle.isBold() ? FontWeight.BOLD : FontWeight.NORMAL,
                textStyle.size()));
        if (caption.anchor() != Figure.Anchor.START) {
            double share = caption.anchor() == Figure.Anchor.END ? 1 : 0.5;
            text.setX(caption.x() - share * text.getLayoutBounds().getWidth());
        }
        return text;
    }
}
