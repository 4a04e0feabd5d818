package keywright.app.ui;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import javafx.util.Subscription;

/** A publish-subscribe channel, by which a pane sends events to panes that it does not know. */
public final class Signal<T> {
    private final List<Consumer<? super T>> listeners = new CopyOnWriteArrayList<>();

    /** A listener that subscribes meanwhile hears the event too, as a view does that is built because of it. */
    public void send(T event) {
        for (int index = 0; index < listeners.size(); index++) {
            listeners.get(index).accept(event);
        }
    }

    public Subscription subscribe(Consumer<? super T> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }
}
