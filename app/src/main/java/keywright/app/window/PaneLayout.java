package keywright.app.window;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import keywright.app.ui.Action;
import keywright.app.ui.Item;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.app.window.Dock.Place;

/** Lays the panes out: navigator and palette on the left, canvas over editor in the middle, inspector on the right. */
final class PaneLayout implements WindowPane {

    private final Panes panes;
    private final Subscriptions subscriptions = new Subscriptions();
    private final List<Dock> docks;
    private final Dock root;

    PaneLayout(Workbench workbench, Panes panes, Preferences preferences) {

        this.panes = panes;
        Inspector tabs = new Inspector(workbench, panes.inspectorTabs);
        subscriptions.add(tabs::close);
        Dock schema = new Dock(Place.SCHEMA, panes.schema.root(), panes.editor.root(), preferences);
        schema.giveWayWhenCramped();
        Dock editor = new Dock(Place.EDITOR, schema, panes.canvas, preferences);
        Dock findings = new Dock(Place.FINDINGS, panes.findings, tabs, preferences);
        Dock inspector = new Dock(Place.INSPECTOR, findings, editor, preferences);
        root = new Dock(Place.NAVIGATOR, sidebar(), inspector, preferences);
        docks = List.of(root, inspector, editor, schema, findings);

        subscriptions.add(workbench.cqlRequests().subscribe(cql -> editor.reveal()));
        subscriptions.add(workbench.openRequests().subscribe(item -> {
            if (hasProperties(item)) {
                workbench.select(item);
                inspector.reveal();
                tabs.turnTo(panes.properties);
            }
        }));
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public List<Action> actions() {
        List<Action> actions = new ArrayList<>(panes.actions());
        docks.forEach(dock -> actions.add(dock.toggle()));
        return actions;
    }

    @Override
    public void close() {
        docks.forEach(Dock::remember);
        subscriptions.close();
        panes.close();
    }

    private static boolean hasProperties(Item item) {
        return !(item instanceof Item.OfEntity || item instanceof Item.OfCluster);
    }

    private Node sidebar() {
        BorderPane sidebar = new BorderPane(panes.navigator);
        sidebar.setBottom(panes.palette);
        sidebar.getStyleClass().add("sidebar");
        return sidebar;
    }
}
