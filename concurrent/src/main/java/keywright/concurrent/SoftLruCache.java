package keywright.concurrent;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.function.Supplier;

/**
 * A small cache of a computation's latest results, by their inputs. It is softly referenced, so results and inputs are
 * released when memory runs short.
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
