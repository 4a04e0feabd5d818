package keywright.app.skew;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.layout.VBox;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Basis;
import keywright.app.figures.ChartView;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.SelectableText;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.Tone;
import keywright.app.ui.Workbench;
import keywright.app.ui.sentence.SentencePane;
import keywright.data.dataset.Feed;
import keywright.design.charts.Chart;
import keywright.design.charts.TableCharts;
import keywright.design.project.Project;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.workspace.Review;
import keywright.workspace.TableReport;

/** The tabs Skew, Heat and Growth. They follow the selection and each review; only the one in view is drawn. */
public final class SkewTabs implements AutoCloseable {
    private final Workbench workbench;
    private final Dialogs dialogs;
    private final SentencePane readingPane = new SentencePane();
    private final List<Action> waysToData;
    private final Subscriptions subscriptions = new Subscriptions();
    private final List<Page> pages =
            List.of(new Page("Skew", this::skew), new Page("Heat", this::heat), new Page("Growth", this::growth));
    private Optional<FormerKeyFigures> change = Optional.empty();

    /** What a page is drawn from. */
    private record Subject(TableReport report, TableCharts charts) {}

    /** The actions are offered for a table that has no rows. */
    public SkewTabs(Workbench workbench, Dialogs dialogs, List<Action> waysToData) {
        this.workbench = workbench;
        this.dialogs = dialogs;
        this.waysToData = List.copyOf(waysToData);
        subscriptions.add(workbench.tableReviewProperty().subscribe((earlier, later) -> {
            change = FormerKeyFigures.after(change, earlier, later);
            refresh();
        }));
        subscriptions.followAll(this::refresh, workbench.selectionProperty(), workbench.reviewProperty());
        pages.forEach(page -> subscriptions.followAll(
                this::refresh,
                page.tab.selectedProperty(),
                page.tab.getContent().sceneProperty()));
    }

    public List<Tab> tabs() {
        return pages.stream().map(page -> page.tab).toList();
    }

    @Override
    public void close() {
        subscriptions.close();
    }

    private Review tables() {
        return workbench.tableReviewProperty().getValue();
    }

    private void refresh() {
        pages.stream()
                .filter(page -> page.tab.isSelected() && page.tab.getContent().getScene() != null)
                .forEach(Page::refresh);
    }

    /** The selected table, or that of the selected query. */
    private Optional<TableId> chosenTable() {
        return workbench
                .selectedQuery()
                .map(query -> workbench.review().queries().get(query.name()))
                .flatMap(report -> report.table())
                .or(workbench::selectedTable)
                .map(Table::id);
    }

    private Node withoutCharts(Optional<TableReport> report) {
        if (workbench.selection().lead().orElse(null) instanceof Item.OfEntity entity) {
            Button edit = new Button("Show it in the model");
            edit.setOnAction(event -> workbench.openRequests().send(entity));
            return Labels.emptyState(
                    "An entity has no key", "Click a table that holds it to see how its rows spread.", edit);
        }
        if (chosenTable().isEmpty()) {
            return Labels.emptyState("No table is selected", "Click a table to see how its key spreads its rows.");
        }
        if (report.isEmpty() || wasKeyedSince(report.get())) {
            return Labels.emptyState("Measuring…", "The charts follow as soon as the data has been read.");
        }
        if (report.get().problem().isPresent()) {
            return Labels.emptyState(
                    "Its data cannot be used",
                    report.get().problem().get(),
                    entityButton("Show its entity", report.get().table()));
        }
        if (report.get().table().isDraft()) {
            return Labels.emptyState(
                    "This table has no key yet", "Drag a column into its partition key to see how the rows spread.");
        }
        if (report.get().table().isView()) {
            return Labels.emptyState(
                    "This view is not measured",
                    "A view is measured on its base table's records, if it filters only by constants, no record moves its row in the view, and CQL has written nothing to that table.");
        }
        Node[] buttons = waysToData.stream().map(Action::button).toArray(Node[]::new);
        return Labels.emptyState(
                "This table has no rows", "Give it data to measure its key, or insert rows in the editor.", buttons);
    }

    private boolean wasKeyedSince(TableReport report) {
        return report.table().isDraft()
                && workbench
                        .project()
                        .schema()
                        .table(report.table().id())
                        .filter(now -> !now.isDraft())
                        .isPresent();
    }

    private List<Node> skew(Subject subject) {
        return withCharts(
                List.of(new Headline(subject.charts()).skew()), subject.charts().skew(), subject);
    }

    private List<Node> heat(Subject subject) {
        return withCharts(
                List.of(new Headline(subject.charts()).heat()), subject.charts().heat(), subject);
    }

    private List<Node> growth(Subject subject) {
        Optional<TableForecast> projected = subject.report().forecast();
        if (projected.isEmpty()) {
            return List.of(Labels.emptyState(
                    "Its growth is unknown",
                    "Its entity needs a rate, and a column that says when each record was written.",
                    workbench.project().feed(subject.report().table().id()).isPresent()
                            ? new Node[] {
                                entityButton(
                                        "Describe its entity", subject.report().table())
                            }
                            : new Node[0]));
        }
        TableForecast forecast = projected.get();
        Node horizon = Labels.hint(
                "After " + Amounts.duration(forecast.horizon()) + " in production, the largest partition holds "
                        + Phrases.bytes(forecast.largest().bytes()) + ".");
        List<Node> lead = new ArrayList<>(List.of(new Headline(subject.charts()).growth(forecast), horizon));
        forecast.reading().ifPresent(reading -> {
            readingPane.show(ReadingSentences.of(reading, workbench::editOrRefuse));
            lead.add(readingPane);
        });
        return withCharts(lead, subject.charts().growth(), subject);
    }

    private List<Node> withCharts(List<Node> lead, List<Chart> charts, Subject subject) {
        Table table = subject.report().table();
        List<Node> parts = new ArrayList<>(lead);
        subject.report().notes().forEach(note -> parts.add(warning(note)));
        charts.forEach(chart -> parts.add(
                new ChartView(chart, partition -> PartitionDialog.open(table, partition, workbench, dialogs))));
        changeOf(table.id())
                .ifPresent(former ->
                        parts.add(Labels.hint("Dashed outlines show the key before, " + former.formerKey() + ".")));
        return parts;
    }

    private static Node warning(String note) {
        Node text = Labels.paragraph(note, "hint", "toned");
        Tone.WARNING.applyTo(text);
        return text;
    }

    private Node entityButton(String label, Table table) {
        Button button = new Button(label);
        button.setOnAction(event -> workbench
                .project()
                .feed(table.id())
                .map(Feed::entity)
                .ifPresent(name -> workbench.openRequests().send(new Item.OfEntity(name))));
        return button;
    }

    private Optional<FormerKeyFigures> changeOf(TableId table) {
        return change.filter(known -> known.table().equals(table));
    }

    private Optional<Subject> subjectOf(TableReport report) {
        Project project = tables().project();
        Basis ring = project.cluster().described() ? Basis.MEASURED : Basis.ASSUMED;
        Optional<TableCharts.Figures> before = changeOf(report.table().id()).map(FormerKeyFigures::former);
        return report.charted()
                .map(analysis -> new Subject(
                        report, new TableCharts(analysis, before, report.findings(), project.limits(), ring)));
    }

    private final class Page {
        private final Tab tab;
        private final VBox content = new VBox();
        private final Function<Subject, List<Node>> drawing;
        private Optional<Subject> drawn = Optional.empty();

        Page(String title, Function<Subject, List<Node>> drawing) {
            this.drawing = drawing;
            content.getStyleClass().add("chart-page");
            ScrollPane scroll = new ScrollPane(SelectableText.allowIn(content));
            scroll.setId(title.toLowerCase(Locale.ROOT));
            scroll.setFitToWidth(true);
            scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
            Theme.style(scroll, SkewTabs.class, "skew.css");
            ChartView.style(scroll);
            tab = new Tab(title, scroll);
        }

        void refresh() {
            Optional<TableReport> report = chosenTable().flatMap(tables()::table);
            Optional<Subject> subject = report.flatMap(SkewTabs.this::subjectOf);
            if (subject.isEmpty() || !subject.equals(drawn)) {
                content.getChildren().setAll(subject.map(drawing).orElseGet(() -> List.of(withoutCharts(report))));
                drawn = subject;
            }
        }
    }
}
