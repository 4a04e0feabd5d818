package keywright.app.window;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.layout.BorderPane;
import keywright.app.advice.AdvicePane;
import keywright.app.canvas.Designer;
import keywright.app.findings.FindingsList;
import keywright.app.navigator.Navigator;
import keywright.app.properties.PropertiesPane;
import keywright.app.skew.SkewTabs;
import keywright.app.ui.Action;
import keywright.app.ui.Item;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.app.window.Dock.Place;

/** The view of the tables: navigator and palette on the left, canvas over editor in the middle, inspector on the right. */
final class TablesView implements WindowPane {
    private final Subscriptions subscriptions = new Subscriptions();
    private final List<Action> actions = new ArrayList<>();
    private final List<Dock> docks;
    private final Dock root;

    TablesView(ProjectTools tools) {
        Workbench workbench = tools.workbench;
        Preferences preferences = tools.preferences;
        BorderPane sidebar = new BorderPane(own(new Navigator(workbench)).root());
        sidebar.getStyleClass().add("sidebar");
        actions.addAll(tools.editor.actions());
        actions.addAll(tools.schema.actions());
        Designer designer = own(new Designer(workbench, tools.dialogs));
        sidebar.setBottom(designer.palette());
        Tab properties =
                new Tab("Properties", own(new PropertiesPane(workbench)).root());
        Node findingsList = own(new FindingsList(workbench, tools.dialogs)).root();
        Inspector tabs = inspector(tools, properties);

        Dock schema = new Dock(Place.SCHEMA, tools.schema.root(), tools.editor.root(), preferences);
        schema.giveWayWhenCramped();
        Dock editor = new Dock(Place.EDITOR, schema, designer.root(), preferences);
        Dock findings = new Dock(Place.FINDINGS, findingsList, tabs, preferences);
        Dock inspector = new Dock(Place.INSPECTOR, findings, editor, preferences);
        root = new Dock(Place.NAVIGATOR, sidebar, inspector, preferences);
        docks = List.of(root, inspector, editor, schema, findings);
        docks.forEach(dock -> actions.add(dock.toggle()));

        subscriptions.add(workbench.cqlRequests().subscribe(cql -> editor.reveal()));
        subscriptions.add(workbench.openRequests().subscribe(item -> {
            if (hasProperties(item)) {
                workbench.select(item);
                inspector.reveal();
                tabs.turnTo(properties);
            }
        }));
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public List<Action> actions() {
        return actions;
    }

    @Override
    public void close() {
        docks.forEach(Dock::remember);
        subscriptions.close();
    }

    private Inspector inspector(ProjectTools tools, Tab properties) {
        SkewTabs skew = new SkewTabs(tools.workbench, tools.dialogs, tools.data.waysToData());
        subscriptions.add(skew::close);
        Tab advice = own(new AdvicePane(tools.workbench, tools.dialogs)).tab();
        Inspector inspector = new Inspector(
                tools.workbench,
                Stream.concat(skew.tabs().stream(), Stream.of(advice, properties))
                        .toList());
        subscriptions.add(inspector::close);
        return inspector;
    }

    private static boolean hasProperties(Item item) {
        return !(item instanceof Item.OfEntity || item instanceof Item.OfCluster);
    }

    private <P extends WindowPane> P own(P pane) {
        actions.addAll(pane.actions());
        subscriptions.add(pane::close);
        return pane;
    }
}
