package keywright.language.schema;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list whose items can also be found quickly by their keys, such as a name or an id.
 *
 * <p>Each statement of a long script makes a list that the next one replaces, so a list shares its hash table with those
 * made from it by {@link #with}. The table has every key that any of them has, with the position where it was last put.
 * A key that it lacks is therefore absent, and a position is a hint that has to be checked.
 */
public final class Catalog<T> extends AbstractList<T> implements RandomAccess {
    private static final int SCANS_BEFORE_HASHING = 16;

    private final List<T> items;
    private final Function<T, List<?>> keys;

    /** Threads may race on this count, which at worst costs a few more scans. */
    private int scans;

    private volatile @Nullable Map<Object, Integer> positions;

    /** For keys that several items may have. It is this list's own. */
    private volatile @Nullable Map<Object, List<Integer>> holders;

    private Catalog(List<T> items, Function<T, List<?>> keys) {
        this.items = items;
        this.keys = keys;
    }

    public static <T> List<T> of(List<T> items, Function<T, List<?>> keys) {
        return items instanceof Catalog ? items : new Catalog<>(List.copyOf(items), keys);
    }

    /** An item with this key, in a list that {@link #of} made. */
    public static <T> Optional<T> find(List<T> catalog, Object key) {
        int position = ((Catalog<T>) catalog).positionOf(key);
        return position < 0 ? Optional.empty() : Optional.of(catalog.get(position));
    }

    /** All items with any of these keys, in the order of a list that {@link #of} made. */
    public static <T> List<T> findAll(List<T> catalog, Collection<?> keys) {
        Map<Object, List<Integer>> holders = ((Catalog<T>) catalog).holders();
        SortedMap<Integer, T> found = new TreeMap<>();
        for (Object key : keys) {
            holders.getOrDefault(key, List.of()).forEach(position -> found.put(position, catalog.get(position)));
        }
        return List.copyOf(found.values());
    }

    private Map<Object, List<Integer>> holders() {
        Map<Object, List<Integer>> known = holders;
        if (known == null) {
            known = new HashMap<>();
            for (int position = 0; position < items.size(); position++) {
                for (Object key : keys.apply(items.get(position))) {
                    known.computeIfAbsent(key, none -> new ArrayList<>()).add(position);
                }
            }
            holders = known;
        }
        return known;
    }

    /** A copy of a list that {@link #of} made, with the item in place of the one that has the key, or at the end. */
    static <T> List<T> with(List<T> catalog, Object key, T item) {
        return ((Catalog<T>) catalog).with(key, item);
    }

    private Catalog<T> with(Object key, T item) {
        int position = positionOf(key);
        List<T> copy = new ArrayList<>(items);
        if (position < 0) {
            position = copy.size();
            copy.add(item);
        } else {
            copy.set(position, item);
        }
        Catalog<T> next = new Catalog<>(copy, keys);
        next.scans = scans;
        Map<Object, Integer> shared = positions;
        if (shared != null) {
            next.enter(position, shared);
            next.positions = shared;
        }
        return next;
    }

    private int positionOf(Object key) {
        if (positions == null && ++scans > SCANS_BEFORE_HASHING) {
            Map<Object, Integer> all = new ConcurrentHashMap<>();
            for (int i = items.size() - 1; i >= 0; i--) {
                enter(i, all);
            }
            positions = all;
        }
        Map<Object, Integer> hints = positions;
        if (hints == null) {
            return scan(key);
        }
        Integer hint = hints.get(key);
        if (hint == null) {
            return -1;
        }
        return hint < items.size() && has(hint, key) ? hint : scan(key);
    }

    private void enter(int position, Map<Object, Integer> table) {
        keys.apply(items.get(position)).forEach(key -> table.put(key, position));
    }

    private int scan(Object key) {
        for (int i = 0; i < items.size(); i++) {
            if (has(i, key)) {
                return i;
            }
        }
        return -1;
    }

    private boolean has(int position, Object key) {
        return keys.apply(items.get(position)).contains(key);
    }

    /** A copy with the item in place of the one that matches, or at the end if none does. */
    static <T> List<T> put(List<T> items, T item, Predicate<T> matches) {
        List<T> copy = new ArrayList<>(items);
        for (int i = 0; i < copy.size(); i++) {
            if (matches.test(copy.get(i))) {
                copy.set(i, item);
                return copy;
            }
        }
        copy.add(item);
        return copy;
    }

    static <T> List<T> without(List<T> items, Predicate<T> unwanted) {
        List<T> kept = new ArrayList<>(items);
        kept.removeIf(unwanted);
        return List.copyOf(kept);
    }

    @Override
    public T get(int index) {
        return items.get(index);
    }

    @Override
    public Object[] toArray() {
        return items.toArray();
    }

    @Override
    public int size() {
        return items.size();
    }
}
