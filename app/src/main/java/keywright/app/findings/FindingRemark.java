package keywright.app.findings;

import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import keywright.analysis.findings.Finding;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;
import keywright.app.ui.Tooltips;

/** A finding as one paragraph of a report, with the link to its entry in the manual. */
public final class FindingRemark extends HBox {
    public FindingRemark(Finding finding, Dialogs dialogs) {
        super(
                Tone.of(finding.severity()).icon(),
                new VBox(Labels.paragraph(finding.fullMessage()), linkToEntry(finding, dialogs)));
        getStyleClass().add("remark");
    }

    /** The link bears the rule's id, which is also what a waiver in a script names. */
    public static Hyperlink linkToEntry(Finding finding, Dialogs dialogs) {
        Hyperlink link = Labels.link(
                "About " + finding.rule().id(),
                () -> dialogs.showManual(finding.rule().manualEntry()));
        link.getStyleClass().add("small-link");
        Tooltips.attach(link, "Opens this rule's entry in the manual");
        return link;
    }
}
