package keywright.app.ui;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Keeps a pane's children in step with a list of values. A child whose key stays never leaves the scene. */
public final class KeyedChildren<K, N extends Node> {
    /** Tells apart the values that have the same key. */
    private record Occurrence<K>(K key, int number) {}

    private final List<Node> children;
    private Map<Occurrence<K>, N> nodes = Map.of();

    public KeyedChildren(Pane pane) {
        children = pane.getChildren();
    }

    /** Makes a child for each new key, and then updates every child with its value. */
    public <T> void show(List<T> values, Function<T, K> keyOf, Function<T, N> make, BiConsumer<N, T> update) {
        Map<K, Integer> seen = new HashMap<>();
        Map<Occurrence<K>, N> wanted = new LinkedHashMap<>();
        for (T value : values) {
            K key = keyOf.apply(value);
            Occurrence<K> occurrence = new Occurrence<>(key, seen.merge(key, 1, Integer::sum));
            N node = Objects.requireNonNullElseGet(nodes.get(occurrence), () -> make.apply(value));
            update.accept(node, value);
            wanted.put(occurrence, node);
        }
        nodes = wanted;
        List<N> order = List.copyOf(wanted.values());
        children.retainAll(order);
        for (int index = 0; index < order.size(); index++) {
            if (children.indexOf(order.get(index)) != index) {
                children.remove(order.get(index));
                children.add(index, order.get(index));
            }
        }
    }
}
