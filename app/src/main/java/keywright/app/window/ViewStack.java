package keywright.app.window;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import keywright.app.ui.Action;
import keywright.app.ui.Item;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.WindowPane;

/** Shows one {@link ProjectView} of a project at a time. The others that have been built stay as they were left. */
final class ViewStack implements AutoCloseable {
    private record Built(WindowPane pane, List<Action> actions) {}

    private final ProjectTools tools;
    private final StackPane root = new StackPane();
    private final Map<ProjectView, Built> built = new EnumMap<>(ProjectView.class);
    private final ReadOnlyObjectWrapper<ProjectView> current = new ReadOnlyObjectWrapper<>();
    private final Subscriptions subscriptions = new Subscriptions();

    ViewStack(ProjectTools tools, ProjectView first) {
        this.tools = tools;
        root.setMinSize(0, 0);
        subscriptions.add(tools.workbench.openRequests().subscribe(this::turnTo));
        subscriptions.add(tools.workbench.showRequests().subscribe(this::turnTo));
        subscriptions.add(tools.workbench.cqlRequests().subscribe(cql -> show(ProjectView.TABLES)));
        show(first);
    }

    Node root() {
        return root;
    }

    ObservableValue<ProjectView> currentProperty() {
        return current.getReadOnlyProperty();
    }

    void show(ProjectView view) {
        if (!built.containsKey(view)) {
            WindowPane pane = view.build(tools);
            built.put(view, new Built(pane, pane.actions()));
            pane.root().visibleProperty().bind(current.isEqualTo(view));
            view.topic().attachTo(pane.root());
            root.getChildren().add(pane.root());
        }
        current.set(view);
        root.applyCss(); // Puts a new view's controls in the scene, so that one of them can take the focus.
    }

    private void turnTo(Item item) {
        show(current.get().showing(item));
    }

    /** The actions that change the view, and those of the view on show. If that runs no queries, the query actions open one that does. */
    List<Action> actions() {
        List<Action> own = actionsOf(current.get());
        boolean hasQueries = own.stream().anyMatch(action -> action.section() == MenuSection.QUERY_RUN);
        return Stream.of(
                        Stream.of(ProjectView.values()).map(this::showing).toList(),
                        own,
                        hasQueries ? List.<Action>of() : waysToQueries())
                .flatMap(List::stream)
                .toList();
    }

    private List<Action> waysToQueries() {
        return List.of(
                borrowed(ProjectView.QUERIES, MenuSection.QUERY_APPLICATION, "New query")
                        .withShortcut("Shortcut+T"),
                borrowed(ProjectView.TABLES, MenuSection.QUERY_SCRIPTS, "New script"),
                borrowed(ProjectView.TABLES, MenuSection.QUERY_SCRIPTS, "Open script…"));
    }

    /** Turns to a view, which may not be built yet, and runs its action of this label. */
    private Action borrowed(ProjectView home, MenuSection section, String label) {
        return Action.of(section, label, () -> {
            show(home);
            actionsOf(home).stream()
                    .filter(action -> action.label().getValue().equals(label))
                    .findFirst()
                    .orElseThrow()
                    .run();
        });
    }

    private List<Action> actionsOf(ProjectView view) {
        return requireNonNull(built.get(view)).actions();
    }

    /** A row of buttons, one for each view. */
    Node switcher() {
        HBox switcher = new HBox();
        switcher.getStyleClass().add("view-switcher");
        switcher.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        for (ProjectView view : ProjectView.values()) {
            Button button = showing(view).button(view.title());
            button.setId("show-" + view.name().toLowerCase(Locale.ROOT));
            button.setFocusTraversable(false);
            subscriptions.follow(
                    current,
                    shown -> button.pseudoClassStateChanged(PseudoClass.getPseudoClass("shown"), shown == view));
            switcher.getChildren().add(button);
        }
        return switcher;
    }

    @Override
    public void close() {
        subscriptions.close();
        built.values().forEach(view -> view.pane().close());
    }

    private Action showing(ProjectView view) {
        return Action.of(MenuSection.VIEW_SWITCH, "Go to " + view.title(), () -> show(view))
                .withShortcut(view.shortcut());
    }
}
