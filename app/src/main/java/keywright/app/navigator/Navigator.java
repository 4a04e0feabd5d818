package keywright.app.navigator;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import keywright.analysis.cost.SavedQuery;
import keywright.app.ui.Action;
import keywright.app.ui.Item;
import keywright.app.ui.ListViews;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;

/** Lists keyspaces, tables, entities, queries and the cluster. A click selects, and a double click or Enter opens. */
public final class Navigator implements WindowPane {
    private final Workbench workbench;
    private final Subscriptions subscriptions = new Subscriptions();
    private final ListView<NavigatorItem> list = new ListView<>();
    private final Set<Item> folded = new HashSet<>();
    private final Action query;
    private boolean following;

    public Navigator(Workbench workbench) {
        this.workbench = workbench;
        query = Action.of(MenuSection.QUERY_SCRIPTS, "Query the selection", this::querySelection)
                .enabledWhen(workbench
                        .selectionProperty()
                        .map(selection -> statement().isPresent()));
        Action properties = Action.of(MenuSection.DESIGN_CHANGE, "Properties", this::openSelection);
        list.setId("navigator");
        list.setAccessibleText("Navigator");
        Theme.style(list, Navigator.class, "navigator.css");
        list.setCellFactory(view -> new NavigatorCell(this::fold));
        list.setContextMenu(new ContextMenu(query.menuItem(), properties.menuItem()));
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        list.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                openSelection();
            }
        });
        list.getSelectionModel().selectedItemProperty().subscribe(line -> {
            if (!following && line != null && line.item() != null) {
                workbench.select(line.item());
            }
        });
        subscriptions.followAll(
                this::refresh, workbench.projectProperty(), workbench.reviewProperty(), workbench.selectionProperty());
    }

    @Override
    public Node root() {
        return list;
    }

    @Override
    public List<Action> actions() {
        return List.of(query);
    }

    @Override
    public void close() {
        subscriptions.close();
    }

    private void refresh() {
        List<NavigatorItem> lines =
                new ProjectOutline(workbench.project(), workbench.review(), workbench.statuses(), folded).lines();
        Optional<Item> selected = workbench.selection().owner();
        following = true;
        if (!lines.equals(list.getItems())) {
            list.getItems().setAll(lines);
        }
        int index = selected.map(lines.stream().map(NavigatorItem::item).toList()::indexOf)
                .orElse(-1);
        if (index < 0) {
            list.getSelectionModel().clearSelection();
        } else if (index != list.getSelectionModel().getSelectedIndex()) {
            ListViews.choose(list, index);
        }
        following = false;
    }

    private void fold(NavigatorItem keyspace) {
        if (!folded.remove(keyspace.item())) {
            folded.add(keyspace.item());
        }
        refresh();
    }

    private void steer(KeyEvent key) {
        switch (key.getCode()) {
            case UP -> step(-1);
            case DOWN -> step(1);
            case LEFT -> foldIf(NavigatorItem.Kind.OPEN_KEYSPACE);
            case RIGHT -> foldIf(NavigatorItem.Kind.FOLDED_KEYSPACE);
            case ENTER -> openSelection();
            default -> {
                return;
            }
        }
        key.consume();
    }

    /** Selects the next line in a direction that is neither a heading nor a note. */
    private void step(int direction) {
        List<NavigatorItem> lines = list.getItems();
        int index = list.getSelectionModel().getSelectedIndex() + direction;
        while (index >= 0 && index < lines.size() && lines.get(index).item() == null) {
            index += direction;
        }
        if (index >= 0 && index < lines.size()) {
            ListViews.choose(list, index);
        }
    }

    private void foldIf(NavigatorItem.Kind kind) {
        NavigatorItem line = list.getSelectionModel().getSelectedItem();
        if (line != null && line.kind() == kind) {
            fold(line);
        }
    }

    private void openSelection() {
        workbench.selection().lead().ifPresent(workbench.openRequests()::send);
    }

    private void querySelection() {
        statement().ifPresent(workbench.cqlRequests()::send);
    }

    /** The selected query, or a first look at the selected table. */
    private Optional<String> statement() {
        return workbench
                .selectedQuery()
                .map(SavedQuery::cql)
                .or(() -> workbench
                        .selectedTable()
                        .map(table -> "SELECT * FROM " + table.qualifiedName() + " LIMIT 100;"));
    }
}
