package keywright.storage.store;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * An immutable sorted set of paths of keys, all of one length, such as a term, a partition key and a clustering. Each
 * child holds the rest of the paths that begin with its key. A changed copy costs only the change.
 */
public final class KeyTrie {
    public static final KeyTrie EMPTY = new KeyTrie(Key.EMPTY, new SortedTree<>(), 0);

    private final Key key;
    private final SortedTree<Key, KeyTrie> children;
    private final int size;

    private KeyTrie(Key key, SortedTree<Key, KeyTrie> children, int size) {
        this.key = key;
        this.children = children;
        this.size = size;
    }

    /** All paths of some sets. */
    public static KeyTrie union(List<KeyTrie> sets) {
        KeyTrie all = sets.isEmpty() ? EMPTY : sets.get(0);
        for (int i = 1; i < sets.size(); i++) {
            for (List<Key> path : sets.get(i).paths()) {
                all = all.with(path);
            }
        }
        return all;
    }

    /** The key that leads to this child. */
    public Key key() {
        return key;
    }

    /** The number of paths. */
    public int size() {
        return size;
    }

    public Optional<KeyTrie> child(Key first) {
        return Optional.ofNullable(children.get(first));
    }

    public Iterator<KeyTrie> children(Slice keys, boolean reversed) {
        return SortedTree.valuesIn(children, keys, reversed);
    }

    /** In ascending order. */
    public List<List<Key>> paths() {
        List<List<Key>> paths = new ArrayList<>(size);
        addPaths(new ArrayList<>(), paths);
        return paths;
    }

    private void addPaths(List<Key> above, List<List<Key>> paths) {
        if (children.isEmpty() && size > 0) {
            paths.add(List.copyOf(above));
        }
        children.forEach(child -> {
            above.add(child.key);
            child.addPaths(above, paths);
            above.remove(above.size() - 1);
        });
    }

    public KeyTrie with(List<Key> path) {
        return changed(path, 0, 1);
    }

    KeyTrie without(List<Key> path) {
        return changed(path, 0, 0);
    }

    /** With the rest of a path there once, or not at all. */
    private KeyTrie changed(List<Key> path, int depth, int times) {
        if (depth == path.size()) {
            return new KeyTrie(key, children, times);
        }
        Key next = path.get(depth);
        KeyTrie old = children.get(next);
        KeyTrie before = old == null ? new KeyTrie(next, EMPTY.children, 0) : old;
        KeyTrie after = before.changed(path, depth + 1, times);
        if (after.size == before.size) {
            return this;
        }
        return new KeyTrie(
                key,
                after.size == 0 ? children.without(next) : children.with(next, after),
                size + after.size - before.size);
    }

    /** Paths of a partition key and perhaps a clustering, as partitions whose rows are empty. */
    public PartitionSource asPositions() {
        return size == 0 ? PartitionSource.EMPTY : new Positions(this);
    }

    private record Positions(KeyTrie partitions) implements PartitionSource {
        @Override
        public Optional<Partition> partition(Key key) {
            return partitions.child(key).map(Clusterings::new);
        }

        @Override
        public Iterator<Partition> partitions(Slice keys) {
            return Lookahead.mapping(partitions.children(keys, false), Clusterings::new);
        }
    }

    private record Clusterings(KeyTrie rows) implements Partition {
        @Override
        public Key key() {
            return rows.key;
        }

        @Override
        public Iterator<Row> rows(Slice slice, boolean reversed) {
            return Lookahead.mapping(rows.children(slice, reversed), row -> Row.empty(row.key));
        }
    }
}
