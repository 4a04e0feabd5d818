package keywright.app.window;

import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.check.Severity;
import keywright.app.ui.Background;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.Workbench;
import keywright.language.diagnostics.Amounts;
import keywright.workspace.Workspace;

/** The status bar: whether the project is saved, its findings and assumptions, the engine's time, notices and running jobs. */
final class StatusLine extends BorderPane {
    private static final Duration NOTICEABLE_LEAD = Duration.ofSeconds(1);

    private final InstantSource clock;
    private final HBox items = new HBox();
    private final Subscriptions subscriptions = new Subscriptions();

    StatusLine(Background background, InstantSource clock, NoticeStack notices) {
        this.clock = clock;
        getStyleClass().add("status-bar");
        Theme.style(this, StatusLine.class, "status.css");
        items.getStyleClass().add("status-items");
        setLeft(new HBox(items, new JobIndicator(background.jobs())));
        setCenter(notices);
    }

    void follow(Optional<OpenProject> open) {
        subscriptions.close();
        items.getChildren().clear();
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
        surroundings(project.workspace()).forEach(text -> nodes.add(new Label(text)));
        items.getChildren().setAll(nodes);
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
        List<String> parts = new ArrayList<>(List.of("Designing for Cassandra 5.0"));
        Duration lead = Duration.between(clock.instant(), workspace.now());
        if (lead.compareTo(NOTICEABLE_LEAD) >= 0) {
            parts.add("The embedded engine's clock is "
                    + Amounts.duration(Duration.ofSeconds(Math.round(lead.toMillis() / 1000.0))) + " ahead");
        }
        return parts;
    }
}
