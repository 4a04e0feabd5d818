package keywright.app.ui;

import java.util.List;
import javafx.scene.Node;

/** A pane of the window. It lives as long as its project is open. */
public interface WindowPane extends AutoCloseable {
    Node root();

    /** What it adds to the menus and to command search. Asked once. */
    default List<Action> actions() {
        return List.of();
    }

    /** Ends its subscriptions and its background work. */
    @Override
    void close();
}
