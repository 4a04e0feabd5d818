package keywright.concurrent;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.function.Supplier;

/**
 * The last few results of one computation, by their inputs. It gives them all up when memory runs short, and with them
 * the columns that they were worked out from.
 */
public final class SoftLruCache<T> {
    private final int capacity;
    private SoftReference<LruCache<List<?>, T>> results = new SoftReference<>(new LruCache<>());

    public SoftLruCache(int capacity) {
        this.capacity = capacity;
    }

    public T get(List<?> inputs, Supplier<T> computation) {
        return results().get(inputs, capacity, computation);
    }

    private synchronized LruCache<List<?>, T> results() {
        LruCache<List<?>, T> kept = results.get();
        if (kept == null) {
            kept = new LruCache<>();
            results = new SoftReference<>(kept);
        }
        return kept;
    }
}
