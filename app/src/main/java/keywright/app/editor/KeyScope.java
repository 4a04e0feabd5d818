package keywright.app.editor;

import java.util.Set;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Keeps editing keys within a pane, so that Delete pressed in a grid of rows does not delete a table on the canvas. */
final class KeyScope {
    private static final Set<KeyCode> WITH_SHORTCUT = Set.of(KeyCode.A, KeyCode.C, KeyCode.D, KeyCode.V, KeyCode.X);

    private KeyScope() {}

    static void keepWithin(Node pane) {
        pane.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (isEditing(key)) {
                key.consume();
            }
        });
    }

    private static boolean isEditing(KeyEvent key) {
        return key.isShortcutDown()
                ? WITH_SHORTCUT.contains(key.getCode())
                : key.getCode() == KeyCode.DELETE
                        || (key.isAltDown() && key.getCode().isArrowKey());
    }
}
