package keywright.app.findings;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Subject;
import keywright.app.advice.FixOffers;
import keywright.app.ui.Dialogs;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.SelectableText;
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
    private final VBox cards = SelectableText.allowIn(new VBox());
    private final ScrollPane scroll = new ScrollPane(cards);
    private final Label heading = Labels.styled("Findings", "strong", "findings-heading");
    private final VBox root = new VBox(heading, scroll);
    private final FixOffers fixes;
    private ListedFindings listed = ListedFindings.NONE;
    private boolean notesShown;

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
        HelpTopic.FINDINGS.attachTo(root);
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
    public void close() {
        subscriptions.close();
        fixes.close();
    }

    private void refresh() {
        Review review = workbench.review();
        List<Finding> all = review.findings();
        ListedFindings findings = ListedFindings.of(all, this::isSelected);
        heading.setText(findings.heading());
        fixes.keepOnly(all);
        if (findings.isEmpty()) {
            cards.getChildren().setAll(nothingFound(review));
        } else if (!findings.equals(listed)) {
            cards.getChildren().clear();
            if (findings.problems().isEmpty()) {
                cards.getChildren().add(Labels.hint("No errors or warnings."));
            }
            list(findings.problems(), () -> listNotes(findings.notes()));
            scroll.setVvalue(0);
        }
        listed = findings;
    }

    /** Notes are folded away until they are asked for. */
    private void listNotes(List<List<Finding>> notes) {
        if (notes.isEmpty()) {
            return;
        }
        Hyperlink fold = new Hyperlink();
        fold.setId("fold-notes");
        List<Node> shown = cards.getChildren();
        shown.add(fold);
        Runnable update = () -> {
            fold.setText((notesShown ? "Hide " : "Show ") + Amounts.count(notes.size(), "note"));
            shown.subList(shown.indexOf(fold) + 1, shown.size()).clear();
            list(notesShown ? notes : List.of(), () -> {});
        };
        fold.setOnAction(event -> {
            notesShown = !notesShown;
            update.run();
        });
        update.run();
    }

    private boolean isSelected(Subject subject) {
        return subject.query()
                .map(name -> workbench.selection().contains(new Item.OfQuery(name)))
                .orElse(subject.table().isPresent()
                        && subject.table().equals(workbench.selection().table()));
    }

    /** Adds some cards at a time, and runs the action after the last. */
    private void list(List<List<Finding>> causes, Runnable afterwards) {
        int count = Math.min(CARDS_AT_A_TIME, causes.size());
        causes.subList(0, count)
                .forEach(cause -> cards.getChildren()
                        .add(new FindingCard(
                                cause,
                                fixes.forFinding(cause.get(0)),
                                FindingCard.Links.PLACES_AND_WAIVER,
                                workbench,
                                dialogs)));
        if (count == causes.size()) {
            afterwards.run();
            return;
        }
        Button more = new Button("Show more of the other " + Amounts.count(causes.size() - count));
        more.setOnAction(event -> {
            cards.getChildren().remove(more);
            list(causes.subList(count, causes.size()), afterwards);
        });
        cards.getChildren().add(more);
    }

    private Node nothingFound(Review review) {
        if (review.equals(Review.NONE) && !workbench.project().schema().tables().isEmpty()) {
            return Labels.emptyState("Not checked yet", "Findings follow as soon as the tables have been analysed.");
        }
        boolean measured = review.tables().values().stream()
                .anyMatch(table -> table.metrics().isPresent());
        return Labels.emptyState(
                "No findings",
                measured
                        ? "Nothing in the tables or the saved queries passes a limit."
                        : "Hot and large partitions show once a table has a key and data.");
    }
}
