package keywright.app.capacity;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import keywright.analysis.capacity.Breakage;
import keywright.analysis.capacity.Capacity;
import keywright.analysis.capacity.CapacitySummary;
import keywright.analysis.capacity.DatacenterCapacity;
import keywright.app.figures.ChartView;
import keywright.app.ui.Action;
import keywright.app.ui.Background;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FileChoosers;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.SelectableText;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.Tone;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.app.ui.sentence.Sentence;
import keywright.app.ui.sentence.SentencePane;
import keywright.design.charts.DiskChart;
import keywright.language.schema.Table;
import keywright.storage.project.ProjectPaths;
import keywright.workspace.CapacityComparison;
import keywright.workspace.Resources;
import keywright.workspace.Snapshot;

/** The Capacity view. It works only while it is on show, and keeps the last figures until the next are ready. */
public final class CapacityView implements WindowPane {
    private final Workbench workbench;
    private final Dialogs dialogs;
    private final Background.Lane lane;
    private final Subscriptions subscriptions = new Subscriptions();
    private final ObjectProperty<CapacityTrial> trial = new SimpleObjectProperty<>(CapacityTrial.NONE);
    private final Label headline = Labels.paragraph("Working out the capacity…", "capacity-headline");
    private final SentencePane sentences = new SentencePane();
    private final VBox results = new VBox();
    private final ScrollPane root;
    private final Action backToToday = Action.of(
                    MenuSection.DESIGN_CHANGE, "Back to today's design", () -> trial.set(CapacityTrial.NONE))
            .enabledWhen(trial.isNotEqualTo(CapacityTrial.NONE));

    public CapacityView(Workbench workbench, Dialogs dialogs, Action exportReview) {
        this.workbench = workbench;
        this.dialogs = dialogs;
        lane = workbench.background().lane("Working out the capacity", this::dropOtherDesign);
        headline.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(headline, Priority.ALWAYS);
        VBox page = styled(
                new VBox(
                        styled(
                                new HBox(
                                        headline,
                                        Action.hiddenWhileDisabled(backToToday.button("Back to today")),
                                        exportReview.button("Export the review…")),
                                "capacity-head"),
                        sentences,
                        styled(results, "capacity-results")),
                "capacity-page");
        root = new ScrollPane(SelectableText.allowIn(page));
        root.setId("capacity");
        root.setFitToWidth(true);
        Theme.style(root, CapacityView.class, "capacity.css");
        subscriptions.followAll(this::refresh, workbench.snapshotProperty(), trial, root.visibleProperty());
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public List<Action> actions() {
        return List.of(backToToday);
    }

    @Override
    public void close() {
        subscriptions.close();
        lane.close();
    }

    private void refresh() {
        if (!root.isVisible()) {
            return;
        }
        CapacityTrial tried = trial.get();
        Snapshot snapshot = workbench.snapshot();
        List<Sentence> all = new ArrayList<>(new ClusterSentences(snapshot.project(), workbench::editOrRefuse).all());
        all.add(tried.sentence(trial::set, this::chooseDesign));
        sentences.show(all);
        Resources resources = new Resources(InstantSource.system(), Runnable::run);
        lane.run(job -> CapacityComparison.of(snapshot, tried.whatIf(), tried.design(), resources), this::show);
    }

    /** The sentence must not name a design that could not be read. */
    private void dropOtherDesign() {
        if (trial.get().design().isPresent()) {
            trial.set(new CapacityTrial(trial.get().whatIf(), Optional.empty()));
        }
    }

    private Optional<Path> chooseDesign() {
        return dialogs.files()
                .open(
                        "Choose the design to compare with",
                        FileChoosers.Kind.of("Projects and CQL scripts", "*" + ProjectPaths.SUFFIX, "*.cql"));
    }

    private void show(CapacityComparison comparison) {
        Capacity capacity = comparison.shown();
        CapacitySummary summary = new CapacitySummary(capacity);
        headline.setText(comparison.tried().isPresent() ? summary.headlineOfTrial() : summary.headline());
        if (capacity.tables().isEmpty()) {
            results.getChildren()
                    .setAll(Labels.emptyState(
                            "Nothing to size yet",
                            "Give a table a key and an entity, and say in the Model view how many there are."));
            return;
        }
        results.getChildren()
                .setAll(
                        tiles(summary, comparison.baseline().map(CapacitySummary::new)),
                        styled(new HBox(chart(comparison), breakages(capacity)), "capacity-middle"),
                        tables(comparison),
                        Labels.hint(String.join(" ", summary.assumptions())));
    }

    private Node tables(CapacityComparison comparison) {
        CapacityGrid grid = new CapacityGrid(comparison, this::showTable);
        return new VBox(grid, new MoreLink<>(comparison.shown().tables(), grid::addTable));
    }

    private static Node tiles(CapacitySummary summary, Optional<CapacitySummary> today) {
        HBox tiles = styled(new HBox(), "capacity-tiles");
        for (CapacitySummary.KeyFigure figure : summary.figures()) {
            int place = tiles.getChildren().size();
            HBox values = styled(new HBox(Labels.styled(figure.value(), "tile-value")), "tile-values");
            today.ifPresent(old -> values.getChildren()
                    .add(Labels.styled("today " + old.figures().get(place).value(), "muted")));
            VBox tile = styled(
                    new VBox(
                            Labels.paragraph(figure.caption(), "figure-caption"), values, Labels.hint(figure.detail())),
                    "capacity-card",
                    "capacity-tile");
            (figure.lacking() ? Tone.ERROR : Tone.NEUTRAL).applyTo(tile);
            HBox.setHgrow(tile, Priority.ALWAYS);
            tiles.getChildren().add(tile);
        }
        return tiles;
    }

    private static Node chart(CapacityComparison comparison) {
        VBox holder = styled(new VBox(), "capacity-chart");
        comparison
                .shown()
                .tightest()
                .flatMap(DatacenterCapacity::disk)
                .ifPresent(disk -> holder.getChildren()
                        .add(new ChartView(
                                new DiskChart(
                                        disk,
                                        comparison
                                                .baseline()
                                                .flatMap(Capacity::tightest)
                                                .flatMap(DatacenterCapacity::disk)),
                                partition -> {})));
        HBox.setHgrow(holder, Priority.ALWAYS);
        return holder;
    }

    private Node breakages(Capacity capacity) {
        VBox cards = styled(new VBox(), "breakage-cards");
        Node more = new MoreLink<>(capacity.breakages(), breakage -> {
            Node button = wayOut(breakage).button();
            cards.getChildren().add(card(breakage, button));
            return button;
        });
        if (capacity.breakages().isEmpty()) {
            cards.getChildren().add(Labels.remark(Tone.GOOD, "Nothing before the horizon."));
        }
        ScrollPane scrolling = new ScrollPane(SelectableText.allowIn(new VBox(cards, more)));
        scrolling.setFitToWidth(true);
        return styled(new VBox(Labels.styled("What breaks first", "strong"), scrolling), "breakages");
    }

    private static Node card(Breakage breakage, Node wayOut) {
        VBox words = new VBox(Labels.paragraph(breakage.problem()), Labels.hint(breakage.wayOut()));
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox card = styled(
                new HBox(Labels.paragraph(breakage.when(), "breakage-time"), words, wayOut),
                "capacity-card",
                "breakage");
        Tone.of(breakage.severity()).applyTo(card);
        return card;
    }

    private Action wayOut(Breakage breakage) {
        if (breakage.ttl().isPresent()) {
            return Action.of(
                    MenuSection.DESIGN_CHANGE,
                    "Try a TTL",
                    () -> trial.set(trial.get().with(trial.get().whatIf().withTtl(breakage.ttl()))));
        }
        return breakage.query()
                .map(name -> Action.of(MenuSection.VIEW_SWITCH, "Show the query", () -> showQuery(name)))
                .orElse(Action.of(MenuSection.VIEW_SWITCH, "Show the table", () -> showTable(breakage.table())));
    }

    private void showQuery(String name) {
        showOwn(workbench.project().query(name).map(query -> new Item.OfQuery(name)), name);
    }

    private void showTable(Table table) {
        showOwn(
                workbench
                        .project()
                        .schema()
                        .keyspace(table.keyspace())
                        .flatMap(keyspace -> keyspace.table(table.name()))
                        .map(own -> new Item.OfTable(own.id())),
                table.qualifiedName());
    }

    private void showOwn(Optional<Item> item, String name) {
        item.ifPresentOrElse(
                workbench::show,
                () -> workbench.notices().show(Notice.info("Only the other design has " + name + ".")));
    }

    private static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }
}
