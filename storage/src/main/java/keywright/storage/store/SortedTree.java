package keywright.storage.store;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An immutable sorted map: an AVL tree whose changed copies share all other nodes. That is what makes a snapshot free,
 * and lets a commit find what has changed without looking at the rest.
 */
final class SortedTree<K extends Comparable<K>, V> {
    /** Is told of one key whose value differs between two trees; null stands for absent. */
    interface Difference<K, V> {
        void accept(K key, @Nullable V before, @Nullable V after);
    }

    /** Compared by identity, which tells at once that a whole subtree is unchanged. */
    private static final class Node<K, V> {
        final long lead;
        final K key;
        final V value;
        final @Nullable Node<K, V> left;
        final @Nullable Node<K, V> right;
        final int height;

        Node(long lead, K key, V value, @Nullable Node<K, V> left, @Nullable Node<K, V> right) {
            this.lead = lead;
            this.key = key;
            this.value = value;
            this.left = left;
            this.right = right;
            this.height = 1 + Math.max(height(left), height(right));
        }

        Node<K, V> over(@Nullable Node<K, V> newLeft, @Nullable Node<K, V> newRight) {
            return new Node<>(lead, key, value, newLeft, newRight);
        }
    }

    private final @Nullable Node<K, V> root;

    SortedTree() {
        this(null);
    }

    private SortedTree(@Nullable Node<K, V> root) {
        this.root = root;
    }

    boolean isEmpty() {
        return root == null;
    }

    @Nullable
    V get(K key) {
        long lead = leadOf(key);
        Node<K, V> node = root;
        while (node != null) {
            int comparison = compare(lead, key, node);
            if (comparison == 0) {
                return node.value;
            }
            node = comparison < 0 ? node.left : node.right;
        }
        return null;
    }

    SortedTree<K, V> with(K key, V value) {
        return new SortedTree<>(put(root, leadOf(key), key, value));
    }

    SortedTree<K, V> without(K key) {
        return new SortedTree<>(remove(root, leadOf(key), key));
    }

    private Node<K, V> put(@Nullable Node<K, V> node, long lead, K key, V value) {
        if (node == null) {
            return new Node<>(lead, key, value, null, null);
        }
        int comparison = compare(lead, key, node);
        if (comparison == 0) {
            return new Node<>(lead, node.key, value, node.left, node.right);
        }
        return comparison < 0
                ? balance(node, put(node.left, lead, key, value), node.right)
                : balance(node, node.left, put(node.right, lead, key, value));
    }

    private @Nullable Node<K, V> remove(@Nullable Node<K, V> node, long lead, K key) {
        if (node == null) {
            return null;
        }
        int comparison = compare(lead, key, node);
        if (comparison != 0) {
            return comparison < 0
                    ? balance(node, remove(node.left, lead, key), node.right)
                    : balance(node, node.left, remove(node.right, lead, key));
        }
        Node<K, V> right = node.right;
        if (right == null) {
            return node.left;
        }
        Node<K, V> successor = right;
        while (successor.left != null) {
            successor = successor.left;
        }
        return balance(successor, node.left, withoutFirst(right));
    }

    private @Nullable Node<K, V> withoutFirst(Node<K, V> node) {
        return node.left == null ? node.right : balance(node, withoutFirst(node.left), node.right);
    }

    /** The entry of {@code top} over two subtrees whose heights differ by two at most. */
    private Node<K, V> balance(Node<K, V> top, @Nullable Node<K, V> left, @Nullable Node<K, V> right) {
        if (left != null && left.height > height(right) + 1) {
            Node<K, V> inner = left.right;
            return inner == null || inner.height <= height(left.left)
                    ? left.over(left.left, top.over(inner, right))
                    : inner.over(left.over(left.left, inner.left), top.over(inner.right, right));
        }
        if (right != null && right.height > height(left) + 1) {
            Node<K, V> inner = right.left;
            return inner == null || inner.height <= height(right.right)
                    ? right.over(top.over(left, inner), right.right)
                    : inner.over(top.over(left, inner.left), right.over(inner.right, right.right));
        }
        return top.over(left, right);
    }

    private int compare(long lead, K key, Node<K, V> node) {
        return lead == node.lead ? key.compareTo(node.key) : Long.compareUnsigned(lead, node.lead);
    }

    /** A key's first bytes. Storing them in the node decides most comparisons without following three references. */
    private static long leadOf(Object key) {
        return key instanceof Key ordered ? ordered.lead() : 0;
    }

    private static int height(@Nullable Node<?, ?> node) {
        return node == null ? 0 : node.height;
    }

    void forEach(Consumer<V> action) {
        forEach(root, action);
    }

    private void forEach(@Nullable Node<K, V> node, Consumer<V> action) {
        if (node != null) {
            forEach(node.left, action);
            action.accept(node.value);
            forEach(node.right, action);
        }
    }

    Iterable<V> values() {
        return () -> values(value -> true, value -> true, false);
    }

    /**
     * The values that pass both tests.
     *
     * @param afterStart false up to some place in the order, and true from there on
     * @param beforeEnd true up to some place in the order, and false from there on
     */
    Iterator<V> values(Predicate<V> afterStart, Predicate<V> beforeEnd, boolean reversed) {
        return between(node -> afterStart.test(node.value), node -> beforeEnd.test(node.value), reversed);
    }

    /** The values of the keys in a slice. */
    static <V> Iterator<V> valuesIn(SortedTree<Key, V> tree, Slice slice, boolean reversed) {
        return tree.between(
                following(slice.start()), SortedTree.<V>following(slice.end()).negate(), reversed);
    }

    private static <V> Predicate<Node<Key, V>> following(Bound bound) {
        int length = bound.prefix().length();
        if (length == 0) {
            return node -> !bound.isAfter();
        }
        long lead = Key.leadOf(bound.prefix());
        long mask = -1L << (Byte.SIZE * Math.max(0, Long.BYTES - length));
        return node ->
                (node.lead & mask) == lead ? bound.precedes(node.key) : Long.compareUnsigned(lead, node.lead) < 0;
    }

    private Iterator<V> between(Predicate<Node<K, V>> afterStart, Predicate<Node<K, V>> beforeEnd, boolean reversed) {
        Predicate<Node<K, V>> reached = reversed ? beforeEnd : afterStart;
        Predicate<Node<K, V>> within = reversed ? afterStart : beforeEnd;
        Deque<Node<K, V>> path = new ArrayDeque<>();
        descend(root, reached, reversed, path);
        return new Lookahead<>() {
            @Override
            @Nullable
            V findNext() {
                Node<K, V> node = path.poll();
                if (node == null || !within.test(node)) {
                    return null;
                }
                descend(reversed ? node.left : node.right, any -> true, reversed, path);
                return node.value;
            }
        };
    }

    private void descend(
            @Nullable Node<K, V> from, Predicate<Node<K, V>> reached, boolean reversed, Deque<Node<K, V>> path) {
        Node<K, V> node = from;
        while (node != null) {
            boolean wanted = reached.test(node);
            if (wanted) {
                path.push(node);
            }
            node = wanted != reversed ? node.left : node.right;
        }
    }

    /** Reports, in key order, each entry that is not the very same object in an earlier tree. */
    void compareWith(SortedTree<K, V> earlier, Difference<K, V> difference) {
        compareSubtrees(earlier.root, root, difference);
    }

    /** Most changes leave the shape of the tree as it was, so that both can be followed from the top. */
    @SuppressWarnings("ReferenceEquality") // Identity is the cheap proof that nothing has changed.
    private void compareSubtrees(@Nullable Node<K, V> before, @Nullable Node<K, V> after, Difference<K, V> difference) {
        if (before == after) {
            return;
        }
        if (before == null || after == null || before.key != after.key) {
            compareInOrder(before, after, difference);
            return;
        }
        compareSubtrees(before.left, after.left, difference);
        if (before.value != after.value) {
            difference.accept(after.key, before.value, after.value);
        }
        compareSubtrees(before.right, after.right, difference);
    }

    @SuppressWarnings("ReferenceEquality") // As above.
    private void compareInOrder(@Nullable Node<K, V> earlier, @Nullable Node<K, V> later, Difference<K, V> difference) {
        Deque<Node<K, V>> before = new ArrayDeque<>();
        Deque<Node<K, V>> after = new ArrayDeque<>();
        push(earlier, before);
        push(later, after);
        while (!before.isEmpty() || !after.isEmpty()) {
            if (before.peek() == after.peek()) {
                before.pop();
                after.pop();
            } else if (Math.max(height(before.peek()), height(after.peek())) > 1) {
                unfold(height(before.peek()) > height(after.peek()) ? before : after);
            } else {
                compareLeaves(before, after, difference);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // As above.
    private void compareLeaves(Deque<Node<K, V>> before, Deque<Node<K, V>> after, Difference<K, V> difference) {
        int order = before.isEmpty() || after.isEmpty()
                ? Boolean.compare(before.isEmpty(), after.isEmpty())
                : before.element().key.compareTo(after.element().key);
        K key = (order < 0 ? before : after).element().key;
        V old = order <= 0 ? before.pop().value : null;
        V now = order >= 0 ? after.pop().value : null;
        if (old != now) {
            difference.accept(key, old, now);
        }
    }

    /** Replaces the next subtree by its left side, its own entry as a leaf, and its right side. */
    private void unfold(Deque<Node<K, V>> subtrees) {
        Node<K, V> node = subtrees.pop();
        push(node.right, subtrees);
        subtrees.push(node.over(null, null));
        push(node.left, subtrees);
    }

    private void push(@Nullable Node<K, V> node, Deque<Node<K, V>> subtrees) {
        if (node != null) {
            subtrees.push(node);
        }
    }
}
