package keywright.app.findings;

import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Subject;
import keywright.app.advice.FixOffers;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.language.diagnostics.Amounts;
import keywright.workspace.Review;

/** Every finding of the project: those about the selection first, and then the worst. */
public final class FindingsList implements WindowPane {
    private static final int CARDS_AT_A_TIME = 20;

    private final Workbench workbench;
    private final Dialogs dialogs;
    private final Subscriptions subscriptions = new Subscriptions();
    private final VBox cards = new VBox();
    private final ScrollPane scroll = new ScrollPane(cards);
    private final Label heading = Labels.styled("Findings", "strong", "findings-heading");
    private final VBox root = new VBox(heading, scroll);
    private final FixOffers fixes;
    private List<Finding> listed = List.of();

    public FindingsList(Workbench workbench, Dialogs dialogs) {
        this.workbench = workbench;
        this.dialogs = dialogs;
        fixes = new FixOffers(workbench);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        cards.getStyleClass().add("finding-cards");
        root.setId("findings");
        scroll.setFitToWidth(true);
        // It takes the available room, since asking the cards for their preferred size would wrap all their text twice.
        scroll.setPrefSize(0, 0);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        Theme.style(root, FindingsList.class, "findings.css");
        subscriptions.followAll(this::refresh, workbench.reviewProperty(), workbench.selectionProperty());
        subscriptions.add(workbench.openRequests().subscribe(item -> {
            if (item instanceof Item.OfCluster) {
                ClusterForm.show(workbench, dialogs);
            }
        }));
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public List<Action> actions() {
        return List.of(
                Action.of(MenuSection.CLUSTER, "Describe the cluster…", () -> ClusterForm.show(workbench, dialogs)),
                Action.of(MenuSection.CLUSTER, "Limits of findings…", () -> LimitsForm.show(workbench, dialogs)));
    }

    @Override
    public void close() {
        subscriptions.close();
        fixes.close();
    }

    private void refresh() {
        Review review = workbench.review();
        List<Finding> findings = review.findings().stream()
                .sorted(Comparator.comparing(finding -> !isSelected(finding.subject())))
                .toList();
        heading.setText(findings.isEmpty() ? "Findings" : "Findings (" + Amounts.count(findings.size()) + ")");
        fixes.keepOnly(findings);
        if (findings.isEmpty()) {
            cards.getChildren().setAll(nothingFound(review));
        } else if (!findings.equals(listed)) {
            cards.getChildren().clear();
            list(findings);
            scroll.setVvalue(0);
        }
        listed = findings;
    }

    private boolean isSelected(Subject subject) {
        return subject.query()
                .map(name -> workbench.selection().contains(new Item.OfQuery(name)))
                .orElse(subject.table().isPresent()
                        && subject.table().equals(workbench.selection().table()));
    }

    private void list(List<Finding> findings) {
        int count = Math.min(CARDS_AT_A_TIME, findings.size());
        findings.subList(0, count)
                .forEach(finding -> cards.getChildren()
                        .add(new FindingCard(finding, fixes.forFinding(finding), workbench, dialogs)));
        if (count < findings.size()) {
            Button more = new Button("Show more of the other " + Amounts.count(findings.size() - count));
            more.setOnAction(event -> {
                cards.getChildren().remove(more);
                list(findings.subList(count, findings.size()));
            });
            cards.getChildren().add(more);
        }
    }

    private Node nothingFound(Review review) {
        if (review.equals(Review.NONE) && !workbench.project().schema().tables().isEmpty()) {
            return Labels.emptyState("Not checked yet", "Findings follow as soon as the tables have been analysed.");
        }
        boolean measured = review.tables().values().stream()
                .anyMatch(table -> table.analysis().isPresent());
        return Labels.emptyState(
                "No findings",
                measured
                        ? "Nothing in the tables or the saved queries passes a limit."
                        : "Hot and large partitions show once a table has a key and data.");
    }
}
