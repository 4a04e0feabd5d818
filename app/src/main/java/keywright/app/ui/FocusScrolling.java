package keywright.app.ui;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/** Scrolls a page to the control that has the focus, which JavaFX does only when Tab moved it there. */
public final class FocusScrolling {
    private static final double MARGIN = 60;

    private FocusScrolling() {}

    /** Gives a node the focus, and scrolls as little as it takes to show it with some of what follows it. */
    public static void focus(ScrollPane page, Node node) {
        page.applyCss(); // Until a scroll pane has been styled, its content is not in the scene and refuses the focus.
        page.layout();
        node.requestFocus();
        Bounds place = page.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double height = page.getViewportBounds().getHeight();
        double hidden = page.getContent().getLayoutBounds().getHeight() - height;
        if (hidden > 0) {
            double top = Math.max(page.getVvalue() * hidden, place.getMaxY() + 2 * MARGIN - height);
            page.setVvalue(Math.max(0, Math.min(1, Math.min(top, place.getMinY() - MARGIN) / hidden)));
        }
    }
}
