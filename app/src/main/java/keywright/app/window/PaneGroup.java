package keywright.app.window;

import java.util.ArrayList;
import java.util.List;
import javafx.util.Subscription;
import keywright.app.ui.Action;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.WindowPane;

/** The panes and subscriptions of one view. It gathers their actions, and closes them together. */
final class PaneGroup implements AutoCloseable {
    private final Subscriptions subscriptions = new Subscriptions();
    private final List<Action> actions = new ArrayList<>();

    <P extends WindowPane> P own(P pane) {
        offer(pane.actions());
        add(pane::close);
        return pane;
    }

    void offer(List<Action> more) {
        actions.addAll(more);
    }

    void add(Subscription subscription) {
        subscriptions.add(subscription);
    }

    List<Action> actions() {
        return List.copyOf(actions);
    }

    @Override
    public void close() {
        subscriptions.close();
    }
}
