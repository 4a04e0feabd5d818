package keywright.app.ui;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** Hiding that also gives up a node's room, which JavaFX treats as another matter. */
public final class Visibility {
    private Visibility() {}

    public static void showWhile(Node node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
    }
}
