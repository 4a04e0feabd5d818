package keywright.design.diagram.card;

import java.util.List;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.project.CanvasElement;

/** A table, user type, query or entity as it is drawn. Equal cards look alike, so a view can keep what it made for one. */
public sealed interface Card permits TableCard, KeysOnlyCard, TypeCard, QueryCard, EntityCard {
    CanvasElement element();

    String title();

    int width();

    int height();

    /** Its shapes, back to front, with its top left corner at the origin. */
    List<Figure> figures();

    /** The few shapes that stand for it when it is too small to read. */
    List<Figure> silhouette();

    /** Where its name stands, and is edited. */
    Box titleBox();

    /** All that it shows, in words. */
    String description();

    default Box outline() {
        return new Box(0, 0, width(), height());
    }
}
