package keywright.app.capacity;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Hyperlink;
import keywright.app.ui.Visibility;
import keywright.language.diagnostics.Amounts;

/** Shows the first items of a list, and the next ones at each click. Laying out hundreds at once would stall the window. */
final class MoreLink<T> extends Hyperlink {
    static final int AT_ONCE = 30;

    private final List<T> items;
    private final Consumer<T> showing;
    private int shown;

    MoreLink(List<T> items, Consumer<T> showing) {
        this.items = items;
        this.showing = showing;
        Visibility.showWhile(this, textProperty().isNotEmpty());
        setOnAction(event -> showNext());
        showNext();
    }

    private void showNext() {
        int end = Math.min(items.size(), shown + AT_ONCE);
        items.subList(shown, end).forEach(showing);
        shown = end;
        int left = items.size() - shown;
        setVisited(false);
        setText(left == 0 ? "" : "Show more (" + Amounts.count(left) + " left)");
    }
}
