package keywright.storage.columns;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The results that were last asked for. No lock is held while one is computed, so a caller can always be cancelled. */
public final class Recent<K, V> {
    private final Map<K, V> results = new LinkedHashMap<>(16, 0.75f, true);

    public V get(K key, int mostKept, Supplier<V> compute) {
        synchronized (results) {
            V known = results.get(key);
            if (known != null) {
                return known;
            }
        }
        V computed = compute.get();
        synchronized (results) {
            results.put(key, computed);
            while (results.size() > mostKept) {
                results.remove(results.keySet().iterator().next());
            }
        }
        return computed;
    }

    public void clear() {
        synchronized (results) {
            results.clear();
        }
    }
}
