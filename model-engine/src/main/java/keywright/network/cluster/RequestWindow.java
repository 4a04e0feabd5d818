package keywright.network.cluster;

import com.datastax.oss.driver.api.core.cql.AsyncResultSet;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** Keeps a few requests under way at once, and hands over their answers in the order in which they were sent. */
final class RequestWindow {
    private static final int MOST_UNDER_WAY = 32;

    private final Deque<Runnable> underWay = new ArrayDeque<>();

    /** Waits for the oldest request if the window is full. */
    void add(LiveCluster.Pending request, Consumer<AsyncResultSet> whenAnswered) {
        underWay.add(() -> whenAnswered.accept(request.await()));
        if (underWay.size() >= MOST_UNDER_WAY) {
            underWay.remove().run();
        }
    }

    void drain() {
        while (!underWay.isEmpty()) {
            underWay.remove().run();
        }
    }
}
