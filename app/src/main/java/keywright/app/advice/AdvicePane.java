package keywright.app.advice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import keywright.advice.DuplicationCost;
import keywright.advice.TableReads;
import keywright.advice.key.Candidate;
import keywright.advice.query.FedTable;
import keywright.advice.query.SavedRead;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.TableAnalysis;
import keywright.app.ui.Action;
import keywright.app.ui.Background;
import keywright.app.ui.Dialogs;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.SelectableText;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.Tone;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.data.dataset.Origin;
import keywright.design.project.CanvasLayout;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.workspace.Snapshot;
import keywright.workspace.TableReport;

/** The Advice tab: the best keys for the selected table's queries, beside today's. It searches only while in view. */
public final class AdvicePane implements WindowPane {
    private final Workbench workbench;
    private final Dialogs dialogs;
    private final Background.Lane lane;
    private final Subscriptions subscriptions = new Subscriptions();
    private final Map<TableId, List<TrialKey>> pins = new HashMap<>();
    private final VBox content = new VBox();
    private final ScrollPane root = new ScrollPane(SelectableText.allowIn(content));
    private final Tab tab = new Tab("Advice", root);
    private final ProgressBar progress = new ProgressBar();
    private Optional<Subject> subject = Optional.empty();

    /** The inputs of a search for keys. */
    private record Subject(Table table, Project design, List<TrialKey> pins, Optional<TableAnalysis> analysis) {}

    public AdvicePane(Workbench workbench, Dialogs dialogs) {
        this.workbench = workbench;
        this.dialogs = dialogs;
        lane = workbench.background().lane("Trying keys", this::showStopped);
        content.getStyleClass().add("advice-page");
        root.setId("advice");
        root.setFitToWidth(true);
        HelpTopic.ADVICE.attachTo(root);
        root.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        Theme.style(root, AdvicePane.class, "advice.css");
        subscriptions.add(new RewriteOffer(workbench)::close);
        subscriptions.followAll(
                this::refresh,
                workbench.reviewingProperty(),
                workbench.reviewProperty(),
                workbench.selectionProperty(),
                tab.selectedProperty());
    }

    public Tab tab() {
        return tab;
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public List<Action> actions() {
        return List.of(describing());
    }

    @Override
    public void close() {
        subscriptions.close();
        lane.close();
    }

    private Action describing() {
        return Action.of(
                MenuSection.DESIGN_ADD,
                "New table from a query…",
                () -> QueryFirst.describe(workbench, dialogs, UnaryOperator.identity()));
    }

    /** The selected table, or the one that the selected query reads. */
    private Optional<Table> chosenTable() {
        return workbench
                .selectedQuery()
                .flatMap(query -> SavedRead.find(workbench.project(), query))
                .map(read -> read.from().table())
                .or(workbench::selectedTable);
    }

    private void refresh() {
        boolean reviewing = workbench.reviewingProperty().getValue();
        content.setDisable(reviewing);
        if (!tab.isSelected() || reviewing) {
            return;
        }
        Optional<Subject> wanted = chosenTable()
                .map(table -> new Subject(
                        table,
                        workbench.project().withLayout(CanvasLayout.EMPTY),
                        pinsOf(table),
                        workbench.review().analysis(table.id())));
        if (wanted.isEmpty()) {
            lane.cancel();
            show(Labels.emptyState(
                    "No table is selected",
                    "Click a table or a query to see the keys that would serve it.",
                    describing().button()));
        } else if (!wanted.equals(subject)) {
            search(wanted.get());
        }
        subject = wanted;
    }

    private void search(Subject wanted) {
        Optional<String> problem = workbench.review().table(wanted.table().id()).flatMap(TableReport::problem);
        if (problem.isPresent()) {
            lane.cancel();
            show(Labels.emptyState("Its data cannot be used", problem.get()));
            return;
        }
        Button stop = new Button("Stop");
        stop.setOnAction(event -> lane.cancel());
        progress.progressProperty().unbind();
        progress.setProgress(0);
        show(Labels.emptyState("Trying keys…", "Each is measured on the table's data.", progress, stop));
        Snapshot snapshot = workbench.snapshot();
        lane.run(
                job -> {
                    workbench
                            .background()
                            .publish(() -> progress.progressProperty().bind(job.progress()));
                    return Comparison.of(snapshot, wanted.table(), wanted.pins(), job::report);
                },
                this::show);
    }

    private void showStopped() {
        if (progress.getScene() != null) {
            Button again = new Button("Try again");
            again.setOnAction(event -> subject.ifPresent(this::search));
            show(Labels.emptyState("The search was stopped", "No key has been changed.", again));
        }
    }

    private void show(Node only) {
        content.getChildren().setAll(only);
    }

    private void show(Comparison comparison) {
        TableReads workload = comparison.workload();
        Table table = workload.table().table();
        List<Node> parts = new ArrayList<>();
        if (!comparison.entries().isEmpty()) {
            parts.addAll(List.of(new ComparisonGrid(comparison.entries()), Labels.hint(basis(comparison))));
        }
        if (!comparison.remark().isEmpty()) {
            parts.add(Labels.paragraph(comparison.remark()));
        }
        comparison.entries().forEach(entry -> parts.add(card(table, entry)));
        workload.others().forEach((query, reason) -> parts.add(unshared(query, reason)));
        Button pin = new Button("Compare another key…");
        pin.setOnAction(event -> askForKey(workload));
        pin.setDisable(table.isView());
        FlowPane buttons = new FlowPane(pin, describing().button("Add a query…"));
        buttons.getStyleClass().add("buttons");
        parts.add(buttons);
        DuplicationCost.of(workbench.review(), table.id())
                .ifPresent(copies -> parts.addAll(
                        List.of(Labels.section("The price of the copies"), Labels.hint(copies.sentence()))));
        content.getChildren().setAll(parts);
    }

    private static String basis(Comparison comparison) {
        List<String> queries = comparison.workload().shared().stream()
                .map(read -> read.read().query().name())
                .toList();
        String figures = comparison
                .entries()
                .get(0)
                .candidate()
                .figures()
                .map(known ->
                        known.basis() == Basis.MEASURED ? "Measured on the sample. " : "Projected to production. ")
                .orElse("The table has no data to measure. ");
        return figures
                + (queries.isEmpty()
                        ? "No saved query says how it is read, so these keys stay close to today's."
                        : "For: " + String.join("; ", queries) + ".");
    }

    private Node card(Table table, Comparison.Entry entry) {
        Candidate candidate = entry.candidate();
        return new KeyCard(
                entry,
                pinsOf(table).contains(candidate.key()),
                () -> new AdviceApplier(workbench).apply(candidate.edit(), candidate.recipes()),
                () -> togglePin(table, candidate.key()));
    }

    private Node unshared(String query, String reason) {
        Button button = new Button("Find it a table");
        button.setOnAction(event -> workbench
                .project()
                .query(query)
                .ifPresent(saved -> QueryFirst.house(workbench, saved, UnaryOperator.identity())));
        VBox card = new VBox(Labels.paragraph(query, "strong"), Labels.hint(reason));
        if (reason.equals(TableReads.NEEDS_ITS_OWN)) {
            card.getChildren().add(button);
        }
        card.getStyleClass().add("key-card");
        Tone.WARNING.applyTo(card);
        return card;
    }

    private List<TrialKey> pinsOf(Table table) {
        return pins.getOrDefault(table.id(), List.of());
    }

    private void togglePin(Table table, TrialKey key) {
        List<TrialKey> keys = new ArrayList<>(pinsOf(table));
        if (!keys.remove(key)) {
            keys.add(key);
        }
        pins.put(table.id(), List.copyOf(keys));
        refresh();
    }

    private void askForKey(TableReads workload) {
        Table table = workload.table().table();
        TextField text =
                new TextField(table.isDraft() ? "" : workload.table().key().toString());
        text.setId("pinned-key");
        text.getStyleClass().add("mono");
        dialogs.form("Compare another key", "Pin")
                .about(HelpTopic.ADVICE)
                .field(
                        "Key",
                        text,
                        "As in CQL, with directions and derived parts: ((tenant, day(at), shard(id, 4)), at DESC, id)")
                .show(() -> {
                    TrialKey key = TrialKey.parse(text.getText());
                    Project keyed =
                            workbench.snapshot().after(key.on(table.id())).project();
                    FedTable fed = FedTable.of(keyed, TableEdits.existing(keyed.schema(), table.id()));
                    key.parts().forEach(part -> requireSource(part, workload.table()));
                    TrialKey spelled = fed.feed().isPresent() ? fed.key() : key;
                    if (!pinsOf(table).contains(spelled)) {
                        togglePin(table, spelled);
                    }
                });
    }

    private static void requireSource(Origin part, FedTable table) {
        boolean known = table.table().columns().stream()
                .anyMatch(column -> column.name().equals(part.source())
                        || table.source(column.name()).equals(part.source()));
        if (!known) {
            throw new Refusal(
                    ErrorCode.UNKNOWN_COLUMN, table.table().name() + " has no column " + part.source() + ".", "");
        }
    }
}
