package keywright.app.ui;

import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.ScrollPaneSkin;

/**
 * The skin that {@code shared.css} gives every scroll pane. JavaFX's own keeps a picture of the viewport, which its image
 * pool holds on to after the pane has gone, until the heap is full.
 */
public final class UncachedScrollSkin extends ScrollPaneSkin {
    public UncachedScrollSkin(ScrollPane pane) {
        super(pane);
        getChildren().forEach(part -> part.setCache(false));
    }
}
