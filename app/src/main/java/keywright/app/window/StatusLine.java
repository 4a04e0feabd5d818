package keywright.app.window;

import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.check.Severity;
import keywright.app.ui.Background;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.Workbench;
import keywright.language.diagnostics.Amounts;
import keywright.workspace.Workspace;

/** The status bar: whether the project is saved, its findings and assumptions, the engine's time, notices and running jobs. */
final class StatusLine extends Region {
    /** The width that notices leave to the state of the project and a job, so that neither changes how a notice wraps. */
    private static final double RESERVED_WIDTH = 480;

    private static final Duration NOTICEABLE_LEAD = Duration.ofSeconds(1);

    private final InstantSource clock;
    private final HBox items = new HBox();
    private final Extras extras = new Extras();
    private final HBox left;
    private final NoticeStack notices;
    private final Subscriptions subscriptions = new Subscriptions();

    StatusLine(Background background, InstantSource clock, NoticeStack notices) {
        this.clock = clock;
        this.notices = notices;
        getStyleClass().add("status-bar");
        Theme.style(this, StatusLine.class, "status.css");
        items.getStyleClass().add("status-items");
        items.setMinWidth(USE_PREF_SIZE);
        left = new HBox(items, extras, new JobIndicator(background.jobs()));
        getChildren().addAll(left, notices);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        return snappedTopInset() + Math.max(left.prefHeight(-1), notices.prefHeight(widthOfNotices(width)));
    }

    @Override
    protected void layoutChildren() {
        double height = getHeight() - snappedTopInset();
        double boundary = getWidth() - widthOfNotices(getWidth());
        left.resizeRelocate(0, snappedTopInset(), boundary, height);
        notices.resizeRelocate(boundary, snappedTopInset(), getWidth() - boundary, height);
    }

    private double widthOfNotices(double width) {
        double wanted = snapSizeX(notices.prefWidth(-1));
        return width > RESERVED_WIDTH ? Math.min(wanted, width - RESERVED_WIDTH) : wanted;
    }

    void follow(Optional<OpenProject> open) {
        subscriptions.close();
        items.getChildren().clear();
        extras.getChildren().clear();
        open.ifPresent(project -> subscriptions.followAll(
                () -> show(project),
                project.workbench().snapshotProperty(),
                project.workbench().reviewProperty(),
                project.questions().rankedProperty()));
    }

    private void show(OpenProject project) {
        List<Node> nodes = new ArrayList<>(
                describe(project.workbench()).stream().map(Label::new).toList());
        int assumptions = project.questions().rankedProperty().getValue().size();
        if (assumptions > 0) {
            Hyperlink link = new Hyperlink(Amounts.count(assumptions, "assumption"));
            link.setFocusTraversable(false);
            link.setOnAction(event -> project.views().show(ProjectView.MODEL));
            nodes.add(link);
        }
        items.getChildren().setAll(nodes);
        extras.show(surroundings(project.workspace()));
    }

    private static List<String> describe(Workbench workbench) {
        Workspace workspace = workbench.workspace();
        List<String> parts = new ArrayList<>();
        parts.add(workspace.isModified() ? "Unsaved changes" : workspace.paths().isPresent() ? "Saved" : "No file yet");
        List<Finding> findings = workbench.review().findings();
        for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
            long count = Finding.countCauses(findings, severity);
            if (count > 0) {
                parts.add(Amounts.count(count, severity.toString()));
            }
        }
        return parts;
    }

    private List<String> surroundings(Workspace workspace) {
        List<String> parts = new ArrayList<>();
        Duration lead = Duration.between(clock.instant(), workspace.now());
        if (lead.compareTo(NOTICEABLE_LEAD) >= 0) {
            parts.add("The embedded engine's clock is "
                    + Amounts.duration(Duration.ofSeconds(Math.round(lead.toMillis() / 1000.0))) + " ahead");
        }
        parts.add("Designing for Cassandra 5.0");
        return parts;
    }

    /** A row that takes only the room that is left over, and hides the items that do not fit in it whole. */
    private static final class Extras extends HBox {
        Extras() {
            getStyleClass().addAll("status-items", "extras");
            setMinWidth(0);
            setPrefWidth(0);
            setHgrow(this, Priority.ALWAYS);
        }

        void show(List<String> texts) {
            List<Label> labels = texts.stream().map(Label::new).toList();
            labels.forEach(label -> label.setMinWidth(USE_PREF_SIZE));
            getChildren().setAll(labels);
        }

        @Override
        protected double computeMaxWidth(double height) {
            return computePrefWidth(height);
        }

        @Override
        protected void layoutChildren() {
            super.layoutChildren();
            getChildren()
                    .forEach(item -> item.setVisible(item.getBoundsInParent().getMaxX() <= getWidth() + 1));
        }
    }
}
