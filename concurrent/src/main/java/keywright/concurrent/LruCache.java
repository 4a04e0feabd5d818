package keywright.concurrent;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A cache of the most recently used results. Each is a {@link Memo}, so two threads that ask for one compute it once.
 */
public final class LruCache<K, V> {
    private final Map<K, Memo<V>> results = new LinkedHashMap<>(16, 0.75f, true);

    public V get(K key, int mostKept, Supplier<V> compute) {
        return memo(key, mostKept).get(compute);
    }

    private synchronized Memo<V> memo(K key, int mostKept) {
        Memo<V> memo = results.computeIfAbsent(key, absent -> new Memo<>());
        while (results.size() > mostKept) {
            results.remove(results.keySet().iterator().next());
        }
        return memo;
    }

    public synchronized void clear() {
        results.clear();
    }
}
