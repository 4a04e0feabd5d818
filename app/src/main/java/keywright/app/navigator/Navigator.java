package keywright.app.navigator;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import keywright.analysis.cost.SavedQuery;
import keywright.app.ui.Action;
import keywright.app.ui.Item;
import keywright.app.ui.ListViews;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.design.diagram.Diagram;
import org.jspecify.annotations.Nullable;

/**
 * Lists keyspaces, groups, tables, entities, queries and the cluster, or what a search finds among them. A click selects,
 * and a double click or Enter opens.
 */
public final class Navigator implements WindowPane {
    /** The keys that start a search, unless an editor has the focus. */
    public static final KeyCombination FIND = KeyCombination.valueOf("Shortcut+F");

    private final Workbench workbench;
    private final Subscriptions subscriptions = new Subscriptions();
    private final ListView<NavigatorItem> list = new ListView<>();
    private final TextField search = new TextField();
    private final BorderPane root = new BorderPane(list);
    private final ObservableValue<Diagram> diagram;
    private final Set<Item> folded = new HashSet<>();
    private final Action query;
    private Runnable onSearchEnded = () -> {};
    private boolean following;

    /** The diagram says which groups there are. */
    public Navigator(Workbench workbench, ObservableValue<Diagram> diagram) {
        this.diagram = diagram;
        this.workbench = workbench;
        query = Action.of(MenuSection.QUERY_SCRIPTS, "Query the selection", this::querySelection)
                .enabledWhen(workbench
                        .selectionProperty()
                        .map(selection -> statement().isPresent()));
        Action properties = Action.of(MenuSection.DESIGN_CHANGE, "Properties", this::openSelection);
        list.setId("navigator");
        list.setAccessibleText("Navigator");
        search.setId("navigator-search");
        search.setPromptText("Find a table (" + FIND.getDisplayText() + ")");
        search.setAccessibleText("Find a table, query or column");
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::steerFromSearch);
        search.textProperty().subscribe((before, typed) -> {
            list.getSelectionModel().clearSelection();
            refresh();
            if (!typed.isBlank()) {
                list.getSelectionModel().clearSelection();
                step(1);
            }
        });
        root.setTop(search);
        BorderPane.setMargin(search, new Insets(8, 10, 0, 10));
        Theme.style(root, Navigator.class, "navigator.css");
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
                if (isSearching()) {
                    workbench.show(line.item());
                } else {
                    workbench.select(line.item());
                }
            }
        });
        subscriptions.followAll(
                this::refresh,
                diagram.map(Diagram::groups),
                workbench.projectProperty(),
                workbench.reviewProperty(),
                workbench.selectionProperty());
    }

    @Override
    public Node root() {
        return root;
    }

    public void startSearch() {
        search.requestFocus();
        search.selectAll();
    }

    /** Sets what takes the focus when Enter or Escape ends a search. */
    public void setOnSearchEnded(Runnable effect) {
        onSearchEnded = effect;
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
        ProjectOutline outline = new ProjectOutline(
                workbench.project(),
                workbench.review(),
                workbench.statuses(),
                diagram.getValue().groups(),
                folded);
        List<NavigatorItem> lines = isSearching() ? outline.linesMatching(search.getText()) : outline.lines();
        Optional<Item> selected = isSearching()
                ? workbench.selection().lead()
                : workbench.selection().owner();
        following = true;
        show(lines);
        int index = selected.map(itemsOf(lines)::indexOf).orElse(-1);
        if (index < 0) {
            list.getSelectionModel().clearSelection();
        } else if (index != list.getSelectionModel().getSelectedIndex()) {
            ListViews.choose(list, index);
        }
        following = false;
    }

    /** Most edits change a line or two. The other cells are then left alone, and the selection with them. */
    private void show(List<NavigatorItem> lines) {
        ObservableList<NavigatorItem> shown = list.getItems();
        if (!itemsOf(lines).equals(itemsOf(shown))) {
            shown.setAll(lines);
            return;
        }
        for (int index = 0; index < lines.size(); index++) {
            if (!lines.get(index).equals(shown.get(index))) {
                shown.set(index, lines.get(index));
            }
        }
    }

    private static List<@Nullable Item> itemsOf(List<NavigatorItem> lines) {
        return lines.stream().<@Nullable Item>map(NavigatorItem::item).toList();
    }

    private boolean isSearching() {
        return !search.getText().isBlank();
    }

    private void steerFromSearch(KeyEvent key) {
        switch (key.getCode()) {
            case UP -> step(-1);
            case DOWN -> step(1);
            case ENTER, ESCAPE -> {
                search.clear();
                onSearchEnded.run();
            }
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void fold(NavigatorItem line) {
        if (!folded.remove(line.item())) {
            folded.add(line.item());
        }
        refresh();
    }

    private void steer(KeyEvent key) {
        switch (key.getCode()) {
            case UP -> step(-1);
            case DOWN -> step(1);
            case LEFT -> foldIf(NavigatorItem::isOpen);
            case RIGHT -> foldIf(NavigatorItem::isFolded);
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

    private void foldIf(Predicate<NavigatorItem> test) {
        NavigatorItem line = list.getSelectionModel().getSelectedItem();
        if (line != null && test.test(line)) {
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
