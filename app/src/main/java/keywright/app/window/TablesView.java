package keywright.app.window;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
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
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.app.window.Dock.Place;

/** The view of the tables: navigator and palette on the left, canvas over editor in the middle, inspector on the right. */
final class TablesView implements WindowPane {
    private final PaneGroup parts = new PaneGroup();
    private final Dock root;

    TablesView(ProjectTools tools) {
        BooleanProperty onShow = new SimpleBooleanProperty(true);
        Workbench workbench = tools.workbench;
        Preferences preferences = tools.preferences;
        BorderPane sidebar = new BorderPane(parts.own(new Navigator(workbench)).root());
        sidebar.getStyleClass().add("sidebar");
        parts.offer(tools.editor.actions());
        parts.offer(tools.schema.actions());
        Designer designer = parts.own(new Designer(workbench, tools.dialogs, onShow));
        sidebar.setBottom(designer.palette());
        Tab properties =
                new Tab("Properties", parts.own(new PropertiesPane(workbench)).root());
        Node findingsList =
                parts.own(new FindingsList(workbench, tools.dialogs)).root();
        Inspector tabs = inspector(tools, properties);

        Dock schema = parts.own(new Dock(Place.SCHEMA, tools.schema.root(), tools.editor.root(), preferences));
        schema.giveWayWhenCramped();
        Dock editor = parts.own(new Dock(Place.EDITOR, schema, designer.root(), preferences));
        Dock findings = parts.own(new Dock(Place.FINDINGS, findingsList, tabs, preferences));
        Dock inspector = parts.own(new Dock(Place.INSPECTOR, findings, editor, preferences));
        root = parts.own(new Dock(Place.NAVIGATOR, sidebar, inspector, preferences));

        onShow.bind(root.visibleProperty());
        parts.add(workbench.cqlRequests().subscribe(cql -> editor.reveal()));
        parts.add(workbench.openRequests().subscribe(item -> {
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
        return parts.actions();
    }

    @Override
    public void close() {
        parts.close();
    }

    private Inspector inspector(ProjectTools tools, Tab properties) {
        SkewTabs skew = new SkewTabs(tools.workbench, tools.dialogs, tools.data.waysToData());
        parts.add(skew::close);
        Tab advice = parts.own(new AdvicePane(tools.workbench, tools.dialogs)).tab();
        Inspector inspector = new Inspector(
                tools.workbench,
                Stream.concat(skew.tabs().stream(), Stream.of(advice, properties))
                        .toList());
        parts.add(inspector::close);
        return inspector;
    }

    private static boolean hasProperties(Item item) {
        return !(item.isOfModel() || item instanceof Item.OfCluster);
    }
}
