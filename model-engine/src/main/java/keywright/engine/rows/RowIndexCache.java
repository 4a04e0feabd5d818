package keywright.engine.rows;

import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import keywright.storage.store.KeyTrie;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.RowIndex;

/**
 * The indexes of written rows. Each is made by the first read that needs it, and brought up to date by later ones, so
 * that a write costs nothing. They give way when memory is short. Thread-safe.
 */
final class RowIndexCache {
    private final Map<RowIndex.Definition, SoftReference<RowIndex>> indexes = new ConcurrentHashMap<>();

    KeyTrie paths(RowIndex.Definition definition, PartitionSource rows) {
        SoftReference<RowIndex> kept = indexes.get(definition);
        RowIndex known = kept == null ? null : kept.get();
        RowIndex current = (known == null ? RowIndex.empty(definition) : known).following(rows);
        if (!current.equals(known)) {
            indexes.put(definition, new SoftReference<>(current));
        }
        return current.paths();
    }

    /** An index holds on to the rows that it has last seen, so this must follow when rows are removed for good. */
    void clear() {
        indexes.clear();
    }
}
