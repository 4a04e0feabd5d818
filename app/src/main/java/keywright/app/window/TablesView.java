package keywright.app.window;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import keywright.app.advice.AdvicePane;
import keywright.app.canvas.Designer;
import keywright.app.findings.FindingsList;
import keywright.app.navigator.Navigator;
import keywright.app.properties.PropertiesPane;
import keywright.app.skew.SkewTabs;
import keywright.app.ui.Action;
import keywright.app.ui.Item;
import keywright.app.ui.MenuSection;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.app.window.Dock.Place;
import keywright.design.project.Project;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;

/** The view of the tables: navigator and palette on the left, canvas over editor in the middle, inspector on the right. */
final class TablesView implements WindowPane {
    /** The width at which the figures of a query's cost stand on one line. */
    private static final double ROOM_FOR_SCRIPTS = 500;

    private final PaneGroup parts = new PaneGroup();
    private final Dock root;
    private final List<Dock> aroundCanvas;
    private List<Dock> foldedTogether = List.of();

    TablesView(ProjectTools tools) {
        BooleanProperty onShow = new SimpleBooleanProperty(true);
        Workbench workbench = tools.workbench;
        Preferences preferences = tools.preferences;
        Designer designer = parts.own(new Designer(workbench, tools.dialogs, onShow));
        Navigator navigator = parts.own(new Navigator(workbench, designer.diagramProperty()));
        navigator.setOnSearchEnded(designer::focus);
        BorderPane sidebar = new BorderPane(navigator.root());
        sidebar.getStyleClass().add("sidebar");
        sidebar.setBottom(designer.palette());
        Tab properties = propertiesTab(workbench);
        Node findingsList =
                parts.own(new FindingsList(workbench, tools.dialogs)).root();
        Inspector tabs = inspector(tools, properties);

        Dock schema = parts.own(new Dock(Place.SCHEMA, tools.schema::root, tools.editor.root(), preferences));
        schema.giveWayWhenCramped(ROOM_FOR_SCRIPTS);
        Supplier<Node> editors = () -> {
            tools.editor.scripts().begin();
            return schema;
        };
        Dock editor = parts.own(new Dock(Place.EDITOR, editors, designer.root(), preferences));
        Dock findings = parts.own(new Dock(Place.FINDINGS, findingsList, tabs, preferences));
        Dock inspector = parts.own(new Dock(Place.INSPECTOR, findings, editor, preferences));
        root = parts.own(new Dock(Place.NAVIGATOR, sidebar, inspector, preferences));

        onShow.bind(root.visibleProperty());
        aroundCanvas = List.of(root, inspector, editor);
        parts.offer(List.of(Action.of(MenuSection.VIEW_PANES, "Canvas alone, or with its panes", this::foldAllOrReopen)
                .withShortcut("Shortcut+6")));
        parts.offer(tools.editor.actions().stream()
                .map(action -> action.section() == MenuSection.DATA_ENGINE ? action : editor.revealing(action))
                .toList());
        parts.offer(tools.schema.actions());
        aroundCanvas.forEach(dock -> parts.add(dock.openProperty().subscribe((before, open) -> {
            if (!open) {
                designer.focus();
            }
        })));
        editor.setOnOpened(
                () -> tools.editor.root().lookupAll("#scripts .code-area").forEach(Node::requestFocus));

        Action find = root.revealing(Action.of(MenuSection.VIEW_SEARCH, "Find a table", navigator::startSearch));
        parts.offer(List.of(find));
        root.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (Navigator.FIND.match(key) && !schema.isFocusWithin()) {
                find.run();
                key.consume();
            }
        });

        parts.add(workbench.cqlRequests().subscribe(cql -> editor.reveal()));
        parts.add(tools.editorWanted.subscribe(wanted -> {
            if (wanted) {
                editor.reveal();
                Platform.runLater(() -> tools.editorWanted.set(false));
            }
        }));
        parts.add(workbench.projectProperty().subscribe((before, after) -> {
            if (root.isVisible()
                    && workbench
                            .selection()
                            .table()
                            .filter(table -> hasNewCharts(table, before, after))
                            .isPresent()) {
                inspector.reveal();
            }
        }));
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

    /** Its form is built when the tab is first chosen. */
    private Tab propertiesTab(Workbench workbench) {
        Tab tab = new Tab("Properties");
        tab.setOnSelectionChanged(event -> {
            if (tab.getContent() == null) {
                tab.setContent(parts.own(new PropertiesPane(workbench)).root());
            }
        });
        return tab;
    }

    private void foldAllOrReopen() {
        List<Dock> open = aroundCanvas.stream().filter(Dock::isOpen).toList();
        if (open.isEmpty()) {
            (foldedTogether.isEmpty() ? aroundCanvas : foldedTogether).forEach(Dock::reveal);
        }
        open.forEach(Dock::fold);
        foldedTogether = open;
    }

    /** Whether an edit changed the key of a table that has data to chart. */
    private static boolean hasNewCharts(TableId table, Project before, Project after) {
        Optional<PrimaryKey> old = before.schema().table(table).map(Table::key);
        return old.isPresent()
                && after.feed(table).isPresent()
                && !old.equals(after.schema().table(table).map(Table::key));
    }

    private static boolean hasProperties(Item item) {
        return !(item.isOfModel() || item instanceof Item.OfCluster || item instanceof Item.OfGroup);
    }
}
