package keywright.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import keywright.concurrent.Workers.Pending;

/** The work that one thread has started on {@link Workers}. Closing it cancels whatever is not done. */
public final class TaskScope implements AutoCloseable {
    private final Workers workers;
    private final List<Pending<?>> started = new ArrayList<>();

    TaskScope(Workers workers) {
        this.workers = workers;
    }

    public <T> Pending<T> start(Supplier<T> work) {
        Pending<T> pending = workers.start(work);
        started.add(pending);
        return pending;
    }

    void begin(Runnable work) {
        started.add(workers.begin(work));
    }

    /** Waits for all of it. */
    void join() {
        started.forEach(Pending::join);
    }

    @Override
    public void close() {
        started.forEach(Pending::close);
    }
}
