package keywright.app.capacity;

import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import keywright.app.ui.Visibility;
import keywright.language.diagnostics.Amounts;

/** Shows the first items of a list, and the next ones at each click. Laying out hundreds at once would stall the window. */
final class MoreLink<T> extends Hyperlink {
    static final int AT_ONCE = 30;

    private final List<T> items;
    private final Function<T, Node> showing;
    private int shown;

    /** @param showing adds an item to the page, and returns its link or button */
    MoreLink(List<T> items, Function<T, Node> showing) {
        this.items = items;
        this.showing = showing;
        Visibility.showWhile(this, textProperty().isNotEmpty());
        setOnAction(event -> showNext());
        showNext();
    }

    private void showNext() {
        int end = Math.min(items.size(), shown + AT_ONCE);
        List<Node> added = items.subList(shown, end).stream().map(showing).toList();
        if (shown > 0) {
            // Otherwise the focus would pass from the hidden link to the top of the page, which would scroll there.
            added.get(0).requestFocus();
        }
        shown = end;
        int left = items.size() - shown;
        setVisited(false);
        setText(left == 0 ? "" : "Show more (" + Amounts.count(left) + " left)");
    }
}
