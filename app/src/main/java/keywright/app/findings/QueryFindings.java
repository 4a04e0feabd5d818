package keywright.app.findings;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import keywright.analysis.findings.Finding;
import keywright.app.advice.FixOffers;
import keywright.app.ui.Dialogs;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.Labels;
import keywright.app.ui.SelectableText;
import keywright.app.ui.Theme;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;

/** The findings on one query, each with its fixes. */
public final class QueryFindings implements WindowPane {
    private final Workbench workbench;
    private final Dialogs dialogs;
    private final FixOffers fixes;
    private final VBox cards = SelectableText.allowIn(new VBox());
    private final ScrollPane root = new ScrollPane(cards);
    private List<Object> shown = List.of();

    public QueryFindings(Workbench workbench, Dialogs dialogs) {
        this.workbench = workbench;
        this.dialogs = dialogs;
        fixes = new FixOffers(workbench);
        cards.getStyleClass().add("finding-cards");
        root.setId("query-findings");
        root.setFitToWidth(true);
        root.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        HelpTopic.FINDINGS.attachTo(root);
        Theme.style(root, QueryFindings.class, "findings.css");
    }

    /**
     * Shows some findings, or says that there are none.
     *
     * @param ofProject whether they are the project's own. Only those have fixes and waivers.
     */
    public void show(List<Finding> findings, boolean ofProject, String ifNone) {
        List<Object> wanted = List.of(findings, ofProject, ifNone);
        if (wanted.equals(shown)) {
            return;
        }
        shown = wanted;
        fixes.keepOnly(findings);
        cards.getChildren()
                .setAll(findings.stream()
                        .map(finding -> card(finding, ofProject))
                        .toList());
        if (findings.isEmpty()) {
            cards.getChildren().add(Labels.paragraph(ifNone, "muted"));
        }
        root.setVvalue(0);
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public void close() {
        fixes.close();
    }

    private Node card(Finding finding, boolean ofProject) {
        if (ofProject) {
            return new FindingCard(
                    List.of(finding), fixes.forFinding(finding), FindingCard.Links.WAIVER, workbench, dialogs);
        }
        Node noFixes = new VBox();
        noFixes.setManaged(false);
        return new FindingCard(List.of(finding), noFixes, FindingCard.Links.NONE, workbench, dialogs);
    }
}
