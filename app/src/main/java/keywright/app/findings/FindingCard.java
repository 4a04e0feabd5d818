package keywright.app.findings;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Subject;
import keywright.analysis.findings.Waiver;
import keywright.analysis.findings.check.Severity;
import keywright.app.ui.Dialogs;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;
import keywright.app.ui.Visibility;
import keywright.app.ui.Workbench;
import keywright.design.edits.WaiverDesign;
import keywright.design.project.Project;
import keywright.language.diagnostics.Amounts;

/** One finding: what will happen, what to do, its fixes, and links to its places, its waiver and its entry in the manual. */
final class FindingCard extends VBox {
    private static final int PLACES_LINKED = 8;

    private final List<Finding> places;
    private final Finding finding;
    private final Workbench workbench;
    private final Dialogs dialogs;

    /** What a card links to, besides the manual. */
    enum Links {
        PLACES_AND_WAIVER,
        WAIVER,
        NONE
    }

    /** Takes the findings of one cause. The fixes are for the first. */
    FindingCard(List<Finding> places, Node fixes, Links linked, Workbench workbench, Dialogs dialogs) {
        this.places = places;
        finding = Finding.summaryOf(places);
        this.workbench = workbench;
        this.dialogs = dialogs;
        Tone tone = Tone.of(finding.severity());
        Label title = Labels.paragraph(finding.title(), "strong");
        title.setGraphic(tone.icon());
        getChildren().addAll(title, Labels.hint(finding.message()));
        if (!finding.advice().isEmpty()) {
            getChildren().add(adviceUnless(fixes));
        }
        getChildren().add(fixes);
        FlowPane links = linked == Links.NONE ? new FlowPane() : links(linked == Links.WAIVER ? 0 : PLACES_LINKED);
        links.getChildren().add(FindingRemark.linkToEntry(finding, dialogs));
        links.getStyleClass().add("links");
        getChildren().add(links);
        getStyleClass().add("finding-card");
        tone.applyTo(this);
    }

    /** Shows the rule's general advice only while there is no measured fix. */
    private Node adviceUnless(Node fixes) {
        Label advice = Labels.paragraph(finding.advice(), "advice");
        Visibility.showWhile(advice, fixes.managedProperty().not());
        return advice;
    }

    private FlowPane links(int mostPlaces) {
        FlowPane links = new FlowPane();
        Project project = workbench.review().project();
        places.stream()
                .limit(mostPlaces)
                .flatMap(place -> linkTo(place.subject(), project).stream())
                .forEach(links.getChildren()::add);
        if (mostPlaces > 0 && places.size() > mostPlaces) {
            links.getChildren().add(Labels.hint("and " + Amounts.count(places.size() - mostPlaces) + " more"));
        }
        boolean waived = project.waivers().stream().anyMatch(this::isWaivedBy);
        if (finding.severity().reaches(Severity.WARNING)) {
            links.getChildren().add(Labels.link("Waive…", this::askForReason));
        }
        if (waived) {
            links.getChildren()
                    .add(Labels.link("Remove the waiver", () -> workbench.edit(WaiverDesign.remove(places))));
        }
        return links;
    }

    private Optional<Hyperlink> linkTo(Subject subject, Project project) {
        return subject.query()
                .flatMap(project::query)
                .map(query -> Labels.link(places.size() == 1 ? "Show the query" : "Show " + query.name(), () -> {
                    workbench.select(new Item.OfQuery(query.name()));
                    workbench.cqlRequests().send(query.cql());
                }))
                .or(() -> subject.table()
                        .flatMap(project.schema()::table)
                        .map(table -> Labels.link(
                                "Show " + table.name().text(), () -> workbench.select(new Item.OfTable(table.id())))));
    }

    private boolean isWaivedBy(Waiver waiver) {
        return places.stream().anyMatch(waiver::concerns);
    }

    private void askForReason() {
        TextField reason = new TextField();
        dialogs.form("Waive: " + finding.title(), "Waive")
                .about(HelpTopic.WAIVERS)
                .field(
                        "Reason",
                        reason,
                        "The waiver is saved with the project, and lapses if the figure gets 50% worse.")
                .show(() -> workbench.editOrRefuse(
                        WaiverDesign.waive(places, reason.getText().strip())));
    }
}
