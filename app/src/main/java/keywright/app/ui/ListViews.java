package keywright.app.ui;

import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;

/** Selection and scrolling that {@link ListView} does not offer. */
public final class ListViews {
    private ListViews() {}

    /** Selects an item, and scrolls only as far as it takes to show it. */
    public static void choose(ListView<?> list, int index) {
        list.getSelectionModel().select(index);
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            list.layout();
            flow.scrollTo(index);
        } else {
            list.scrollTo(index);
        }
    }
}
