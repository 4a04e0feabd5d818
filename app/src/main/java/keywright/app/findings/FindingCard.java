package keywright.app.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Waiver;
import keywright.analysis.findings.check.Severity;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;
import keywright.app.ui.Visibility;
import keywright.app.ui.Workbench;
import keywright.design.project.Edit;
import keywright.design.project.Project;

/** One finding: what will happen, what to do, its fixes, and links to its subject and its waiver. */
final class FindingCard extends VBox {
    private final Finding finding;
    private final Workbench workbench;
    private final Dialogs dialogs;

    FindingCard(Finding finding, Node fixes, Workbench workbench, Dialogs dialogs) {
        this.finding = finding;
        this.workbench = workbench;
        this.dialogs = dialogs;
        Tone tone = Tone.of(finding.severity());
        Label title = Labels.paragraph(finding.title(), "strong");
        title.setGraphic(tone.icon());
        getChildren().addAll(title, Labels.hint(finding.message()));
        if (!finding.advice().isEmpty()) {
            getChildren().add(adviceUnless(fixes));
        }
        getChildren().addAll(fixes, links());
        getStyleClass().add("finding-card");
        tone.applyTo(this);
    }

    /** Shows the rule's general advice only while there is no measured fix. */
    private Node adviceUnless(Node fixes) {
        Label advice = Labels.paragraph(finding.advice(), "advice");
        Visibility.showWhile(advice, fixes.managedProperty().not());
        return advice;
    }

    private Node links() {
        FlowPane links = new FlowPane();
        links.getStyleClass().add("links");
        Project project = workbench.review().project();
        finding.subject()
                .query()
                .flatMap(project::query)
                .ifPresentOrElse(
                        query -> links.getChildren().add(link("Show the query", () -> {
                            workbench.select(new Item.OfQuery(query.name()));
                            workbench.cqlRequests().send(query.cql());
                        })),
                        () -> finding.subject()
                                .table()
                                .flatMap(project.schema()::table)
                                .ifPresent(table -> links.getChildren()
                                        .add(link(
                                                "Show " + table.name().text(),
                                                () -> workbench.select(new Item.OfTable(table.id()))))));
        boolean waived = project.waivers().stream().anyMatch(waiver -> waiver.concerns(finding));
        if (finding.severity().reaches(Severity.WARNING)) {
            links.getChildren().add(link("Waive…", this::askForReason));
        }
        if (waived) {
            links.getChildren()
                    .add(link("Remove the waiver", () -> workbench.edit(waiving("Remove a waiver", Optional.empty()))));
        }
        return links;
    }

    private void askForReason() {
        TextField reason = new TextField();
        dialogs.form("Waive: " + finding.title(), "Waive")
                .field(
                        "Reason",
                        reason,
                        "The waiver is saved with the project, and lapses if the figure gets 50% worse.")
                .show(() -> workbench.editOrRefuse(waiving(
                        "Waive a finding",
                        Optional.of(Waiver.of(finding, reason.getText().strip())))));
    }

    private Edit waiving(String label, Optional<Waiver> waiver) {
        return new Edit(label, (project, ids) -> {
            List<Waiver> waivers = new ArrayList<>(project.waivers());
            waivers.removeIf(old -> old.concerns(finding));
            waiver.ifPresent(waivers::add);
            return project.withWaivers(waivers);
        });
    }

    private static Hyperlink link(String text, Runnable effect) {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> effect.run());
        return link;
    }
}
