package keywright.app.canvas;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import keywright.app.ui.Frames;

/** The nodes for a list of values. It keeps the node of each value that stays, and makes nodes only for new ones. */
final class Layer<T> {
    private final Group group = new Group();
    private final Function<T, Node> maker;
    private final Map<T, Node> nodes = new HashMap<>();

    Layer(Function<T, Node> maker) {
        this.maker = maker;
        group.setAutoSizeChildren(false);
    }

    Node root() {
        return group;
    }

    /** Nodes that stay are left in the scene, so that they are not styled again. */
    void show(Collection<T> values) {
        Set<T> wanted = new HashSet<>(values);
        Set<Node> gone = new HashSet<>();
        nodes.entrySet().removeIf(entry -> !wanted.contains(entry.getKey()) && gone.add(entry.getValue()));
        group.getChildren().removeIf(node -> gone.contains(node) && !node.isCache());
        gone.stream().filter(Node::isCache).forEach(this::retire);
        for (T value : values) {
            if (!nodes.containsKey(value)) {
                Node node = maker.apply(value);
                nodes.put(value, node);
                group.getChildren().add(node);
            }
        }
    }

    Node nodeOf(T value) {
        return requireNonNull(nodes.get(value));
    }

    /** Drops all nodes of a layer that has left its scene. Those that need one more frame spend it in this pane. */
    void abandon(Pane stillShown) {
        show(List.of());
        Group retired = new Group(List.copyOf(group.getChildren()));
        retired.setManaged(false);
        stillShown.getChildren().add(retired);
        Frames.afterNext(() -> stillShown.getChildren().remove(retired));
    }

    /**
     * Removes a cached node. JavaFX holds a node's cached image until the heap is full, unless it draws a frame with
     * caching off, so the node stays for one frame, empty.
     */
    private void retire(Node cached) {
        ((Group) cached).getChildren().clear();
        cached.setCache(false);
        Frames.afterNext(() -> group.getChildren().remove(cached));
    }
}
