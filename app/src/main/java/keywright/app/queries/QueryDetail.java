package keywright.app.queries;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import keywright.analysis.cost.SavedQuery;
import keywright.app.editor.QueryEditor;
import keywright.app.findings.QueryFindings;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.app.ui.sentence.Blank;
import keywright.app.ui.sentence.Sentence;
import keywright.app.ui.sentence.SentencePane;
import keywright.design.edits.QueryDesign;
import keywright.network.cluster.LiveSession;
import org.kordamp.ikonli.feather.Feather;

/** The selected query: its editor with its facts and costs, and beside that its findings. */
public final class QueryDetail implements WindowPane {
    private final Workbench workbench;
    private final Subscriptions subscriptions = new Subscriptions();
    private final SentencePane title = new SentencePane();
    private final Label source = Labels.styled("", "hint");
    private final SentencePane facts = new SentencePane();
    private final CostGrid costs = new CostGrid();
    private final QueryEditor editor;
    private final QueryFindings findings;
    private final List<Action> actions;

    public QueryDetail(
            Workbench workbench, Dialogs dialogs, ObservableValue<Optional<LiveSession>> live, QueryList list) {
        this.workbench = workbench;
        ObservableValue<Optional<QueryRow>> selected = list.selectedProperty();
        Action save = Action.of(MenuSection.QUERY_APPLICATION, "Save as a query", list::saveSelected)
                .enabledWhen(selected.map(
                        row -> row.filter(shown -> !shown.isSaved()).isPresent()));
        Action delete = Action.of(MenuSection.QUERY_APPLICATION, "Delete query", list::deleteSelected)
                .withIcon(Feather.TRASH_2)
                .enabledWhen(selected.map(row -> row.filter(QueryRow::isSaved).isPresent()));
        HBox heading = new HBox(
                title,
                source,
                Action.hiddenWhileDisabled(save.button()),
                Action.hiddenWhileDisabled(delete.iconButton()));
        heading.getStyleClass().add("query-heading");
        source.setMinWidth(0);
        source.setMaxWidth(Double.MAX_VALUE);
        source.setPrefWidth(0);
        source.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        HBox.setHgrow(source, Priority.ALWAYS);
        VBox summary = new VBox(facts, costs);
        summary.setId("query-facts");
        Theme.style(heading, QueryDetail.class, "queries.css");
        Theme.style(summary, QueryDetail.class, "queries.css");
        editor = new QueryEditor(workbench, dialogs, live, heading, summary);
        findings = new QueryFindings(workbench, dialogs);
        ObservableValue<Boolean> any = list.hasSelection();
        actions = Stream.concat(
                        editor.actions().stream()
                                .map(action -> action.enabledWhen(any.flatMap(
                                        some -> some ? action.enabled() : new SimpleBooleanProperty(false)))),
                        Stream.of(save, delete))
                .toList();

        editor.root().visibleProperty().bind(any);
        findings.root().visibleProperty().bind(any);
        for (Node pane : List.of(editor.root(), findings.root())) {
            subscriptions.add(pane.focusWithinProperty().subscribe((before, focused) -> {
                if (focused) {
                    list.holdSelection();
                }
            }));
        }
        subscriptions.follow(selected, row -> row.ifPresent(this::show));
    }

    /** The pane of the findings, for the view to place. */
    public Node findings() {
        return findings.root();
    }

    public void focus() {
        editor.focus();
    }

    @Override
    public Node root() {
        return editor.root();
    }

    @Override
    public List<Action> actions() {
        return actions;
    }

    @Override
    public void close() {
        subscriptions.close();
        editor.close();
        findings.close();
    }

    private void show(QueryRow row) {
        SavedQuery query = row.query();
        title.show(List.of(Sentence.of(
                "{}",
                row.isSaved()
                        ? Blank.typed("the query's name", query.name(), name -> rename(query, name))
                        : query.name())));
        SavedQuery.Provenance place = query.source();
        source.setText(place == null ? "" : place.file() + (place.line() > 0 ? ":" + place.line() : ""));
        facts.show(new QuerySentences(row, workbench.project().model(), workbench::editOrRefuse).all());
        costs.show(row);
        editor.show(query, row.isSaved());
        findings.show(
                row.knownFindings(),
                row.kind() != QueryRow.Kind.LEARNED,
                row.findings().isPresent() ? "No findings." : "Not checked yet.");
    }

    private void rename(SavedQuery query, String name) {
        workbench.editOrRefuse(QueryDesign.rename(query.name(), name));
        workbench.select(new Item.OfQuery(name));
    }
}
