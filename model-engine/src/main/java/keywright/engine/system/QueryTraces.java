package keywright.engine.system;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The latest requests that clients asked to have traced. Any thread may use it. */
public final class QueryTraces {
    private static final int KEPT = 100;

    /**
     * One request.
     *
     * @param request its kind, in the words of Cassandra's traces
     * @param events what the node did, in order
     */
    public record Traced(
            UUID id,
            Instant started,
            Duration duration,
            String request,
            Map<String, String> parameters,
            List<String> events) {}

    private final Deque<Traced> latest = new ArrayDeque<>();

    public synchronized void add(Traced trace) {
        if (latest.size() == KEPT) {
            latest.removeFirst();
        }
        latest.addLast(trace);
    }

    public synchronized List<Traced> list() {
        return List.copyOf(latest);
    }
}
