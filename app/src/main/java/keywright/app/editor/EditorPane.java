package keywright.app.editor;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.IndexRange;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.design.project.Project;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Select;
import keywright.network.cluster.LiveSession;
import keywright.text.assist.Formatter;
import keywright.text.assist.LineComments;
import keywright.text.splice.Splice;
import org.kordamp.ikonli.feather.Feather;

/** The editor's pane: script tabs above, and their results below. */
public final class EditorPane implements WindowPane {
    private static final double SCRIPTS_SHARE = 0.39;
    private static final String QUERIES = "Queries";

    private final Workbench workbench;
    private final SavedQueries savedQueries;

    private final Subscriptions subscriptions = new Subscriptions();
    private final KeyspaceChoice keyspace = new KeyspaceChoice();
    private final ScriptTabs scripts;
    private final Results results;
    private final Runner runner;
    private final List<Action> actions = new ArrayList<>();
    private final BorderPane root = new BorderPane();

    /** Statements run on the live session while there is one, and otherwise on the embedded engine. */
    public EditorPane(Workbench workbench, Dialogs dialogs, ObservableValue<Optional<LiveSession>> live) {
        this.workbench = workbench;
        savedQueries = new SavedQueries(workbench, dialogs);

        subscriptions.follow(workbench.projectProperty(), project -> keyspace.follow(project.schema()));
        scripts = new ScriptTabs(workbench, dialogs, keyspace::scope, this::openFirst);
        results = new Results(workbench, dialogs, true, this::selection);
        runner = new Runner(workbench, dialogs, results, keyspace::pick);

        subscriptions.add(workbench
                .projectProperty()
                .map(Project::queries)
                .subscribe((before, after) -> followQueries(before.isEmpty())));
        subscriptions.followAll(this::recheck, workbench.snapshotProperty(), keyspace.textProperty());
        subscriptions.followAll(results::followCaret, keyspace.textProperty());
        subscriptions.add(scripts.caretMoves().subscribe(tab -> results.followCaret()));
        subscriptions.add(workbench.cqlRequests().subscribe(this::reveal));

        root.setId("editor");
        HelpTopic.WRITING.attachTo(root);
        KeyScope.keepWithin(root);

        Node scriptsWithTools = new TabsWithTools(scripts.root(), tools());
        scriptsWithTools.setId("scripts");
        SplitPane parts = new SplitPane(scriptsWithTools, results.root());
        parts.setOrientation(Orientation.VERTICAL);
        parts.setDividerPositions(SCRIPTS_SHARE);
        root.setCenter(parts);
        root.setMinSize(0, 0);
        subscriptions.add(runner.follow(live, root));
        Theme.style(root, EditorPane.class, "editor.css");
        actions.addAll(textActions());
        actions.addAll(fileActions());
        actions.addAll(results.actions());
        actions.addAll(new EngineControls(workbench, dialogs, this::repeatLastRead).actions());
    }

    public ScriptTabs scripts() {
        return scripts;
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

        results.close();
        scripts.all().forEach(ScriptTab::close);
    }

    private void openFirst() {
        if (workbench.project().queries().isEmpty()) {
            scripts.addEmpty();
        } else {
            scripts.open(QUERIES, queriesAsScript());
        }
    }

    private void recheck() {
        if (scripts.hasBegun()) {
            scripts.current().recheck();
        }
    }

    /** The first saved query brings the tab with it, unless the editor is in use. */
    private void followQueries(boolean hadNone) {
        if (hadNone && scripts.isUnused()) {
            scripts.open(QUERIES, queriesAsScript());
        } else if (scripts.hasBegun()) {
            scripts.updateIfUntouched(QUERIES, queriesAsScript());
        }
    }

    private String queriesAsScript() {
        return savedQueries.asScript(keyspace.scope().current());
    }

    private Node[] tools() {
        Action run = runner.starting("Run statement or selection", this::runSelection);
        Action runAll = Action.of(MenuSection.QUERY_RUN, "Run all", this::runAll)
                .withShortcut("Shortcut+Shift+Enter")
                .withIcon(Feather.FAST_FORWARD)
                .enabledWhen(run.enabled());
        Action stop = runner.stopping();
        Action add = Action.of(MenuSection.QUERY_SCRIPTS, "New script", scripts::addEmpty)
                .withShortcut("Shortcut+T")
                .withIcon(Feather.PLUS);
        Action explain = Action.of(MenuSection.QUERY_RUN, "Explain statement", results::explain)
                .withShortcut("Shortcut+E");
        actions.addAll(List.of(run, runAll, stop, explain, add));

        Button runButton = run.button("Run");
        runButton.getStyleClass().add(Styles.ACCENT);

        return new Node[] {
            add.iconButton(),
            keyspace,
            explain.button("Explain"),
            Action.hiddenWhileDisabled(runAll.iconButton()),
            Action.hiddenWhileDisabled(stop.iconButton()),
            runButton
        };
    }

    private List<Action> textActions() {
        return List.of(
                Action.of(MenuSection.QUERY_RUN, "Save as a query…", () -> savedQueries.save(selection())),
                text("Complete", "Ctrl+Space", () -> scripts.current().complete()),
                text("Show problems and fixes", "Shortcut+Period", this::showProblems),
                text("Format script", "Shortcut+Shift+F", this::format),
                text("Comment lines", "Shortcut+Slash", this::toggleComment),
                text("Find and replace", "Shortcut+F", () -> scripts.current().find()));
    }

    private static Action text(String label, String keys, Runnable effect) {
        return Action.of(MenuSection.QUERY_TEXT, label, effect).withShortcut(keys);
    }

    private List<Action> fileActions() {
        return List.of(
                Action.of(MenuSection.QUERY_SCRIPTS, "Open script…", scripts::chooseAndOpen),
                Action.of(MenuSection.QUERY_SCRIPTS, "Save script", scripts::saveCurrent),
                Action.of(MenuSection.QUERY_SCRIPTS, "Save script as…", scripts::saveCurrentAs),
                Action.of(MenuSection.QUERY_SCRIPTS, "Close script", () -> scripts.close(scripts.current(), () -> {}))
                        .withShortcut("Shortcut+W"));
    }

    private CqlArea area() {
        return scripts.current().area();
    }

    private void reveal(String cql) {
        workbench.project().queries().stream()
                .filter(query -> query.cql().equals(cql) && query.keyspace() != null)
                .findFirst()
                .ifPresent(query -> keyspace.pick(query.keyspace()));
        if (scripts.current().file().isPresent() && !area().getText().contains(cql)) {
            scripts.addEmpty();
        }
        scripts.current().reveal(cql);
    }

    private StatementRange selection() {
        IndexRange range = area().getSelection();
        return new StatementRange(
                area().getText(),
                range.getStart(),
                range.getEnd(),
                keyspace.scope().current());
    }

    private void runSelection() {
        run(selection());
    }

    private void runAll() {
        run(StatementRange.all(area().getText(), keyspace.scope().current()));
    }

    /** If a run of several statements stops at a refusal, the caret goes there. */
    private void run(StatementRange statements) {
        CqlArea area = area();
        runner.run(statements, refused -> {
            if (statements.start() < statements.end() && area.getText().equals(statements.script())) {
                area.moveTo(refused.parsed().span().start());
                area.requestFollowCaret();
            }
        });
    }

    /** Runs the read on show again, so that it reflects a change to the engine's clock or a compaction. */
    private void repeatLastRead() {
        results.shown()
                .filter(run -> run.live() == null && runner.isEmbedded())
                .filter(run -> run.parsed() instanceof ParsedStatement.Valid valid
                        && valid.statement() instanceof Select
                        && valid.markers().isEmpty())
                .ifPresent(run -> runner.run(StatementRange.all(run.cql(), run.keyspace()), refused -> {}));
    }

    private void showProblems() {
        if (!scripts.current().showProblems()) {
            workbench.notices().show(Notice.info("Nothing is underlined on this line."));
        }
    }

    private void format() {
        CqlArea area = area();
        String before = area.getText();
        workbench.background().run("Formatting", job -> Formatter.format(before), formatted -> {
            if (area.getText().equals(before)) {
                area.change(formatted);
            }
        });
    }

    private void toggleComment() {
        String text = area().getText();
        IndexRange range = area().getSelection();
        Splice change = LineComments.toggle(text, range.getStart(), range.getEnd());
        area().apply(change);
        if (range.getLength() > 0) {
            area().selectRange(change.start(), change.start() + change.text().length());
        }
    }
}
