package keywright.app.editor;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import keywright.analysis.cost.SavedQuery;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Edit;
import keywright.language.cql.NameResolver;
import keywright.network.cluster.LiveSession;

/** The editor of one query: its text with Run and Explain above, and what is known of it and its results below. */
public final class QueryEditor implements WindowPane {
    private static final Duration PAUSE = Duration.millis(700);
    private static final double TEXT_SHARE = 0.3;

    private final Workbench workbench;
    private final Subscriptions subscriptions = new Subscriptions();
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private final ScriptTab text;
    private final Results results;
    private final TabsWithTools.Page overview;
    private final Runner runner;

    private final List<Action> actions;
    private final BorderPane root = new BorderPane();
    private SavedQuery shown = new SavedQuery("", "", null);
    private boolean saved;

    /**
     * @param heading stands before the buttons
     * @param summary the first page under the text
     */
    public QueryEditor(
            Workbench workbench,
            Dialogs dialogs,
            ObservableValue<Optional<LiveSession>> live,
            Node heading,
            Region summary) {
        this.workbench = workbench;
        text = new ScriptTab(
                "",
                "",
                workbench,
                dialogs,
                () -> new NameResolver(workbench.project().schema(), shown.keyspace()));
        results = new Results(workbench, dialogs, false, this::statement);
        overview = new TabsWithTools.Page("In production", Results.scrolled(summary));
        runner = new Runner(workbench, dialogs, results, keyspace -> {});

        Action run = runner.starting("Run query", () -> {
            commit();
            runner.run(statement(), refused -> {});
        });
        Action stop = runner.stopping();
        Action explain =
                Action.of(MenuSection.QUERY_RUN, "Explain query", this::explain).withShortcut("Shortcut+E");
        Action complete =
                Action.of(MenuSection.QUERY_TEXT, "Complete", text::complete).withShortcut("Ctrl+Space");
        actions = Stream.concat(Stream.of(run, stop, explain, complete), results.actions().stream())
                .toList();

        Button runButton = run.button("Run");
        runButton.getStyleClass().add(Styles.ACCENT);
        HBox bar =
                new HBox(heading, explain.button("Explain"), Action.hiddenWhileDisabled(stop.iconButton()), runButton);
        bar.getStyleClass().add("pane-bar");
        HBox.setHgrow(heading, Priority.ALWAYS);
        BorderPane upper = new BorderPane(text.body(), bar, null, null, null);
        upper.setMinSize(0, 0);
        SplitPane parts = new SplitPane(upper, results.root());
        parts.setOrientation(Orientation.VERTICAL);
        parts.setDividerPositions(TEXT_SHARE);
        root.setCenter(parts);
        root.setId("query-editor");
        KeyScope.keepWithin(root);
        Theme.style(root, QueryEditor.class, "editor.css");

        pause.setOnFinished(event -> commit());
        subscriptions.add(text.area().onTextChange(change -> pause.playFromStart()));
        subscriptions.add(text.area().focusedProperty().subscribe((before, focused) -> commit()));
        subscriptions.add(workbench.snapshotProperty().subscribe((before, after) -> text.recheck()));
        subscriptions.add(runner.follow(live, root));
        results.lead(overview);
    }

    /** Shows a query. What is typed into a saved one goes into the project whenever the typing pauses. */
    public void show(SavedQuery query, boolean isSaved) {
        SavedQuery before = shown;
        boolean another = !query.name().equals(before.name()) || isSaved != saved;
        Optional<Edit> typed = another ? typed() : Optional.empty();
        shown = query;
        saved = isSaved;
        text.area().setEditable(isSaved);
        if (another) {
            text.area().load(query.cql());
            results.lead(overview);
        } else if (!query.cql().equals(before.cql()) && isEdited()) {
            text.area().reload(query.cql().replace("\r\n", "\n"));
        }
        typed.ifPresent(edit -> workbench.background().publish(() -> workbench.edit(edit)));
    }

    public void focus() {
        text.area().requestFocus();
        text.area().moveTo(text.area().getLength());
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
        pause.stop();
        subscriptions.close();

        results.close();
        text.close();
    }

    private boolean isEdited() {
        return !text.area().getText().equals(shown.cql().replaceAll("\r\n?", "\n"));
    }

    private Optional<Edit> typed() {
        String cql = text.area().getText();
        return saved && isEdited()
                ? Optional.of(QueryDesign.change(shown.name(), query -> query.withCql(cql)))
                : Optional.empty();
    }

    private void commit() {
        pause.stop();
        typed().ifPresent(workbench::edit);
    }

    private StatementRange statement() {
        return StatementRange.all(text.area().getText(), shown.keyspace());
    }

    private void explain() {
        commit();
        results.explain();
    }
}
