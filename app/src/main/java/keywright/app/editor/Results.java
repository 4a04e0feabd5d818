package keywright.app.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TabPane;
import javafx.scene.control.TabPane.TabClosingPolicy;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import keywright.app.advice.FixOffers;
import keywright.app.editor.TabsWithTools.Page;
import keywright.app.ui.Action;
import keywright.app.ui.ClipboardText;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FileChoosers.Kind;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.SelectableText;
import keywright.app.ui.Visibility;
import keywright.app.ui.Workbench;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.ReadCost;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Select;
import keywright.language.diagnostics.Amounts;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The rows and the cost of the statement that was run last, or of the one picked from the history. */
final class Results implements AutoCloseable {
    private static final double ROOM_FOR_BRIEF = 560;

    private final Workbench workbench;
    private final Dialogs dialogs;
    private final boolean offersFixes;
    private final Page rowsTab = new Page("Rows", nothingYet());
    private final Page costTab = new Page("Cost", nothingYet());
    private final ExplainPage explainTab;
    private final HistoryList history = new HistoryList();
    private final TabPane tabs = new TabPane(rowsTab, costTab, new Page("History", history));
    private final Label brief = Labels.styled("", "brief");
    private final IdentityHashMap<Execution, PagedRows> paged = new IdentityHashMap<>();
    private final ObjectProperty<RowsGrid> grid = new SimpleObjectProperty<>();
    private final FixOffers fixesOfRun;

    private final Action copy;
    private final Action export;
    private final TabsWithTools root;
    private Subscription paging = Subscription.EMPTY;

    /**
     * @param offersFixes false where another pane shows the statement's fixes
     * @param atCaret gives the statement to explain
     */
    Results(Workbench workbench, Dialogs dialogs, boolean offersFixes, Supplier<StatementRange> atCaret) {
        this.offersFixes = offersFixes;
        this.workbench = workbench;
        this.dialogs = dialogs;
        fixesOfRun = new FixOffers(workbench);
        explainTab = new ExplainPage(workbench, dialogs, offersFixes, atCaret);
        copy = Action.of(
                        MenuSection.QUERY_RESULTS,
                        "Copy rows",
                        () -> ClipboardText.put(grid.get().selectedRows()))
                .withIcon(Feather.COPY)
                .enabledWhen(grid.isNotNull());
        export = Action.of(MenuSection.QUERY_RESULTS, "Export rows…", this::export)
                .withIcon(Feather.DOWNLOAD)
                .enabledWhen(grid.isNotNull());
        tabs.setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        history.getSelectionModel().selectedItemProperty().subscribe((before, run) -> {
            if (run != null) {
                show(run);
            }
        });
        history.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                recall();
            }
        });
        history.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                recall();
            }
        });
        history.setContextMenu(new ContextMenu(Action.of(MenuSection.QUERY_RESULTS, "Put in the editor", this::recall)
                .menuItem()));
        root = new TabsWithTools(tabs, brief, copy.iconButton(), export.iconButton());
        root.getStyleClass().add("results");
        HelpTopic.RUNNING.attachTo(root);
        Visibility.showWhile(brief, root.widthProperty().greaterThan(ROOM_FOR_BRIEF));
    }

    Node root() {
        return root;
    }

    List<Action> actions() {
        return List.of(copy, export, Action.of(MenuSection.QUERY_RESULTS, "Show history", () -> {
            tabs.getSelectionModel().selectLast();
            history.requestFocus();
        }));
    }

    /** Turns to a page of the caller's own, which stands before the others, and drops the last explanation. */
    void lead(Page page) {
        if (!tabs.getTabs().contains(page)) {
            tabs.getTabs().add(0, page);
        }
        tabs.getTabs().remove(explainTab);
        tabs.getSelectionModel().select(page);
    }

    Optional<Execution> shown() {
        return Optional.ofNullable(history.getSelectionModel().getSelectedItem());
    }

    /** Shows the last of some statements: its cost if that calls for a look, and otherwise its rows. */
    void add(List<Execution> executions, int countInRun) {
        if (executions.isEmpty()) {
            return;
        }
        history.add(executions).forEach(paged::remove);
        Execution last = executions.get(executions.size() - 1);
        boolean alarming = last.isAlarming();
        if (alarming || !last.isMeasured() || !costTab.isSelected()) {
            tabs.getSelectionModel().select(alarming ? costTab : rowsTab);
        }
        if (countInRun > 1) {
            String summary = last.refusal() == null
                    ? "This is the last of " + Amounts.count(countInRun, "statement") + " run."
                    : "Stopped at line " + last.parsed().span().line() + ", after "
                            + Amounts.count(countInRun - 1, "statement") + ".";
            root.setBottom(Labels.styled(summary, "hint", "footnote"));
        }
    }

    /** Explains the statement at the caret, in a tab that comes when it is first asked for. */
    void explain() {
        if (!tabs.getTabs().contains(explainTab)) {
            tabs.getTabs().add(tabs.getTabs().size() - 1, explainTab);
        }
        tabs.getSelectionModel().select(explainTab);
        explainTab.refresh();
    }

    /** Call this when the text has changed, or the caret has moved. */
    void followCaret() {
        explainTab.refreshSoon();
    }

    @Override
    public void close() {
        fixesOfRun.close();
        explainTab.close();
    }

    private static Node nothingYet() {
        return Labels.emptyState("Nothing has run yet", "Put the caret in a statement above, and press Run.");
    }

    private void show(Execution run) {
        paging.unsubscribe();
        brief.setText("");
        root.setBottom(
                run.live() == null
                        ? null
                        : Labels.styled("This is from " + run.live().cluster() + ".", "hint", "footnote"));
        run.tone().applyTo(brief);
        costTab.setGraphic(
                run.refusal() == null && run.isWarnedOf() ? run.tone().icon() : null);
        if (run.outcome() instanceof Outcome.Rows firstPage) {
            PagedRows rows =
                    paged.computeIfAbsent(run, key -> new PagedRows(firstPage, hasLimit(run), workbench.background()));
            grid.set(grid(rows));
            BorderPane content = new BorderPane(grid.get());
            rowsTab.setBody(content);
            paging = rows.state().subscribe(state -> showProgress(run, rows, content));
        } else {
            grid.set(null);
            rowsTab.setText("Rows");
            Node report = report(run, null);
            rowsTab.setBody(report);
            costTab.setBody(report);
        }
    }

    private static boolean hasLimit(Execution run) {
        return run.parsed() instanceof ParsedStatement.Valid valid
                && valid.statement() instanceof Select select
                && select.limits().total() != null;
    }

    private RowsGrid grid(PagedRows rows) {
        RowsGrid made = new RowsGrid(rows);
        Action copyValue =
                Action.of(MenuSection.QUERY_RESULTS, "Copy value", () -> ClipboardText.put(made.focusedValue()));
        made.setContextMenu(new ContextMenu(copyValue.menuItem(), copy.menuItem(), export.menuItem()));
        made.setOnKeyPressed(key -> {
            if (key.isShortcutDown() && key.getCode() == KeyCode.C) {
                copy.run();
                key.consume();
            }
        });
        return made;
    }

    private void showProgress(Execution run, PagedRows rows, BorderPane content) {
        PagedRows.State state = rows.state().getValue();
        rowsTab.setText("Rows (" + Amounts.count(rows.rows().size()) + (state == PagedRows.State.WHOLE ? ")" : "+)"));
        costTab.setBody(report(run, rows));
        content.setBottom(rows.shortfall()
                .map(text -> Labels.paragraph(text, "hint", "footnote"))
                .orElse(null));
        ReadCost cost = rows.cost();
        if (cost != null) {
            brief.setText(CostReport.name(cost.access()) + ", " + Amounts.count(cost.rowsScanned()) + " read");
        }
    }

    private Node report(Execution run, @Nullable PagedRows rows) {
        List<Action> offers = new ArrayList<>();
        if (rows != null && rows.state().getValue() == PagedRows.State.MORE) {
            offers.add(Action.of(MenuSection.QUERY_RESULTS, "Read to the end", () -> rows.readAll(() -> {})));
        }
        CostReport report = new CostReport(run, rows, offers, dialogs);
        if (offersFixes && run.isWarnedOf()) {
            addAfterFirstRemark(report, fixesOfRun.forStatement(run.cql(), run.keyspace()));
        }
        return scrolled(report);
    }

    /** The pane is low, so fixes come right after the worst finding and before the rest. */
    static void addAfterFirstRemark(VBox report, Node fixes) {
        List<Node> parts = report.getChildren();
        int first = parts.indexOf(report.lookup(".remark"));
        parts.add(first < 0 ? parts.size() : first + 1, fixes);
    }

    static Node scrolled(Region report) {
        ScrollPane scrolled = new ScrollPane(SelectableText.allowIn(report));
        scrolled.setFitToWidth(true);
        return scrolled;
    }

    private void recall() {
        shown().ifPresent(run -> workbench.cqlRequests().send(run.cql()));
    }

    private void export() {
        PagedRows rows = grid.get().result();
        dialogs.files()
                .save("Export rows", "rows.csv", Kind.of("CSV", "*.csv"), Kind.of("JSON Lines", "*.jsonl"))
                .ifPresent(file -> rows.readAll(() -> write(rows, file)));
    }

    private void write(PagedRows rows, Path file) {
        String written = "Wrote " + Amounts.count(rows.rows().size(), "row") + " to " + file + ".";
        Notice done =
                rows.shortfall().map(why -> Notice.warning(written + " " + why)).orElse(Notice.info(written));
        ResultText text = new ResultText(rows.columns(), List.copyOf(rows.rows()));
        boolean json = file.toString().toLowerCase(Locale.ROOT).matches(".*\\.(jsonl?|ndjson)");
        workbench.write(
                file,
                job -> (json ? text.jsonLines() : text.delimited(",", true)).getBytes(UTF_8),
                () -> workbench.notices().show(done));
    }
}
