package keywright.storage.columns;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.function.Supplier;

/**
 * The last few results of one computation, by their inputs. It gives them all up when memory runs short, and with them
 * the columns that they were worked out from.
 */
public final class SoftRecent<T> {
    private final int capacity;
    private SoftReference<Recent<List<?>, T>> results = new SoftReference<>(new Recent<>());

    public SoftRecent(int capacity) {
        this.capacity = capacity;
    }

    public T get(List<?> inputs, Supplier<T> computation) {
        return results().get(inputs, capacity, computation);
    }

    private synchronized Recent<List<?>, T> results() {
        Recent<List<?>, T> kept = results.get();
        if (kept == null) {
            kept = new Recent<>();
            results = new SoftReference<>(kept);
        }
        return kept;
    }
}
