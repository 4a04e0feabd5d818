package keywright.app.queries;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import keywright.analysis.cost.SavedQuery;
import keywright.app.ui.Action;
import keywright.app.ui.Background;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.SelectedItems;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.design.edits.QueryDesign;
import keywright.design.edits.SelectedParts;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.workspace.QueryCost;
import keywright.workspace.Review;
import keywright.workspace.Snapshot;
import org.jspecify.annotations.Nullable;

/** Every read and write of the application, under the controls that filter them and bring in more. */
public final class QueryList implements WindowPane {
    private final Workbench workbench;
    private final Subscriptions subscriptions = new Subscriptions();
    private final Background.Lane costing;
    private final Serving serving;
    private final QueryTable table = new QueryTable(this::pick);
    private final TextField filter = new TextField();
    private final ToggleButton all = new ToggleButton();
    private final ToggleButton withFindings = new ToggleButton();
    private final BorderPane root = new BorderPane(table);
    private final ReadOnlyObjectWrapper<Optional<QueryRow>> selected = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ObservableValue<Boolean> onShow;
    private final List<Action> actions;
    private List<QueryCost> costs = List.of();
    private Review costed = Review.NONE;
    private List<QueryRow> rows = List.of();
    private QueryRow.@Nullable Identity chosen;

    /** @param reading the actions that read an application's files */
    public QueryList(Workbench workbench, List<Action> reading, ObservableValue<Boolean> onShow) {
        this.workbench = workbench;
        this.onShow = onShow;
        costing = workbench.background().lane("Costing the queries");
        serving = new Serving(workbench);
        Action serve = serving.toggle();
        Action add = Action.of(MenuSection.QUERY_APPLICATION, "New query", this::addQuery)
                .withShortcut("Shortcut+T");
        Action saveLearned = Action.of(MenuSection.QUERY_APPLICATION, "Save all learned queries", this::saveLearned)
                .enabledWhen(
                        serving.queriesProperty().map(live -> !live.others().isEmpty()));
        Action find = Action.of(MenuSection.QUERY_TEXT, "Filter the queries", filter::requestFocus)
                .withShortcut("Shortcut+F");
        actions = List.of(add, serve, saveLearned, find);

        Button addButton = add.button();
        addButton.getStyleClass().addAll(Styles.ACCENT, Styles.BUTTON_OUTLINED);
        HBox bar = filters();
        reading.forEach(action -> bar.getChildren().add(action.button()));
        bar.getChildren()
                .addAll(
                        ServeButton.of(serving, serve),
                        Action.hiddenWhileDisabled(saveLearned.button("Save learned")),
                        addButton);
        root.setTop(bar);
        Theme.style(root, QueryList.class, "queries.css");
        table.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.DELETE) {
                deleteSelected();
            }
        });

        subscriptions.followAll(
                this::refresh,
                onShow,
                workbench.projectProperty(),
                workbench.reviewProperty(),
                serving.queriesProperty());
        subscriptions.followAll(this::applyFilter, filter.textProperty(), withFindings.selectedProperty());
        subscriptions.followAll(this::followSelection, onShow, workbench.selectionProperty());
    }

    ObservableValue<Optional<QueryRow>> selectedProperty() {
        return selected.getReadOnlyProperty();
    }

    /** Whether a row is selected, which it is whenever any is on show. */
    public ObservableValue<Boolean> hasSelection() {
        return selected.map(Optional::isPresent);
    }

    /** Makes a saved query of the selected row, if it is none yet. */
    void saveSelected() {
        selected.get()
                .filter(row -> !row.isSaved())
                .ifPresent(row -> add(
                        row.kind() == QueryRow.Kind.LEARNED
                                ? serving.saving(List.of(row.query()))
                                : QueryDesign.add(row.query().withRates(null, null))));
    }

    void deleteSelected() {
        selected.get().filter(QueryRow::isSaved).ifPresent(row -> {
            String name = row.query().name();
            if (workbench.edit(new SelectedParts(List.of(new CanvasElement.OfQuery(name)), List.of()).removal())) {
                workbench.announceEdit("The query " + name + " is deleted.");
            }
        });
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
        subscriptions.close();
        costing.close();
        serving.close();
    }

    private HBox filters() {
        filter.setId("query-filter");
        filter.setPromptText("Filter by table, text or finding");
        filter.setAccessibleText("Filter the queries");
        ToggleGroup group = new ToggleGroup();
        group.getToggles().addAll(all, withFindings);
        group.selectedToggleProperty().subscribe(toggle -> {
            if (toggle == null) {
                all.setSelected(true);
            }
        });
        Stream.of(all, withFindings).forEach(toggle -> toggle.setMinWidth(Region.USE_PREF_SIZE));
        Region gap = new Region();
        HBox.setHgrow(gap, Priority.ALWAYS);
        HBox bar = new HBox(filter, all, withFindings, gap);
        bar.getStyleClass().add("query-bar");
        return bar;
    }

    private void refresh() {
        if (!onShow.getValue()) {
            return;
        }
        Review review = workbench.review();
        if (!review.equals(costed) && review.project().hasSameDesignAs(workbench.project())) {
            costed = review;
            Snapshot snapshot = workbench.snapshot();
            costing.run(job -> snapshot.costs().all(), found -> {
                costs = found;
                refresh();
            });
        }
        rows = QueryRows.of(
                workbench.project(), review, costs, serving.queriesProperty().getValue());
        all.setText("All " + Amounts.count(rows.size()));
        withFindings.setText("With findings "
                + Amounts.count(rows.stream().filter(QueryRow::hasProblems).count()));
        table.setPlaceholder(
                rows.isEmpty()
                        ? Labels.emptyState(
                                "No queries yet",
                                "Drop your application's folder here, let its tests run against Keywright with Serve, or write a new query.")
                        : Labels.styled("No query matches.", "muted"));
        applyFilter();
    }

    /** The first row stands in while the user has chosen none of those on show. */
    private void applyFilter() {
        table.show(QueryRows.filtered(rows, filter.getText(), withFindings.isSelected()));
        Optional<QueryRow> row = chosenRow().or(() -> table.getItems().stream().findFirst());
        table.mark(row);
        selected.set(row);
    }

    private Optional<QueryRow> chosenRow() {
        return table.getItems().stream()
                .filter(row -> row.identity().equals(chosen))
                .findFirst();
    }

    /** Keeps the row that stands in selected, though an edit moves it down the list. */
    void holdSelection() {
        selected.get().filter(row -> !row.identity().equals(chosen)).ifPresent(this::pick);
    }

    private void pick(QueryRow row) {
        chosen = row.identity();
        selected.set(Optional.of(row));
        workbench.select(
                row.isSaved() ? SelectedItems.of(new Item.OfQuery(row.query().name())) : SelectedItems.NONE);
    }

    private void followSelection() {
        Optional<QueryRow.Identity> wanted = workbench
                .selectedQuery()
                .map(query -> new QueryRow.Identity(QueryRow.Kind.SAVED, query.name()))
                .filter(identity -> onShow.getValue() && !identity.equals(chosen));
        if (wanted.isPresent()) {
            chosen = wanted.get();
            if (chosenRow().isEmpty()) {
                filter.clear();
                all.setSelected(true);
            }
            applyFilter();
            table.scrollToMarked();
        }
    }

    /** It begins as a read of one partition: of the selected query's table, or else of the first. */
    private void addQuery() {
        Stream<Table> near =
                selected.get().flatMap(QueryRow::cost).stream().flatMap(cost -> cost.plan().tables().stream());
        Schema schema = workbench.project().schema();
        add(Stream.concat(near.flatMap(used -> schema.table(used.id()).stream()), schema.tables().stream())
                .filter(candidate -> !candidate.isDraft())
                .findFirst()
                .map(first -> QueryDesign.add(first.id()))
                .orElseGet(() -> QueryDesign.add(new SavedQuery("Query", "SELECT * FROM ", null))));
    }

    private void saveLearned() {
        add(serving.saving(serving.queriesProperty().getValue().others().stream()
                .map(sent -> sent.cost().query())
                .toList()));
    }

    private void add(Edit edit) {
        if (workbench.edit(edit)) {
            List<SavedQuery> queries = workbench.project().queries();
            workbench
                    .openRequests()
                    .send(new Item.OfQuery(queries.get(queries.size() - 1).name()));
        }
    }
}
