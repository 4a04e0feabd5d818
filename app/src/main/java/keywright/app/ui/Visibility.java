package keywright.app.ui;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** Hides a node and takes it out of the layout too. In JavaFX those are separate properties. */
public final class Visibility {
    private Visibility() {}

    public static void showWhile(Node node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
    }
}
