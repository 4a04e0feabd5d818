package keywright.app.editor;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import keywright.app.advice.FixOffers;
import keywright.app.ui.Background;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Labels;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Workbench;
import keywright.workspace.Snapshot;

/** The Explain tab. While it is in front, it follows the statement at the caret, the design and the rows. */
final class ExplainPage extends TabsWithTools.Page implements AutoCloseable {
    private static final Duration PAUSE = Duration.millis(250);

    private final Workbench workbench;
    private final Dialogs dialogs;
    private final boolean offersFixes;
    private final Supplier<StatementRange> statement;
    private final Background.Lane explaining;
    private final FixOffers fixes;
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private final Subscriptions subscriptions = new Subscriptions();
    private Optional<Explanation> shown = Optional.empty();

    /** @param statement gives the statement at the caret */
    ExplainPage(Workbench workbench, Dialogs dialogs, boolean offersFixes, Supplier<StatementRange> statement) {
        super("Explain");
        this.workbench = workbench;
        this.dialogs = dialogs;
        this.offersFixes = offersFixes;
        this.statement = statement;
        explaining = workbench.background().lane("Explaining");
        fixes = new FixOffers(workbench);
        pause.setOnFinished(event -> refresh());
        subscriptions.add(selectedProperty().subscribe((before, after) -> refresh()));
        subscriptions.add(workbench.snapshotProperty().subscribe((before, after) -> refresh()));
    }

    /** Explains again once the typing or the caret has paused. */
    void refreshSoon() {
        if (isSelected()) {
            pause.playFromStart();
        }
    }

    /** Behind another tab it holds nothing, so that it never comes back with old figures. */
    void refresh() {
        pause.stop();
        if (isSelected()) {
            StatementRange statements = statement.get();
            Snapshot snapshot = workbench.snapshot();
            explaining.run(job -> Explanation.of(statements, snapshot), this::show);
        } else {
            explaining.cancel();
            shown = Optional.empty();
            setBody(Labels.emptyState("Explaining…", ""));
        }
    }

    @Override
    public void close() {
        pause.stop();
        subscriptions.close();
        explaining.close();
        fixes.close();
    }

    private void show(Optional<Explanation> found) {
        if (found.isEmpty()) {
            setBody(Labels.emptyState("There is no statement", "Type one above, and its cost shows here."));
        } else if (!found.equals(shown)) {
            Explanation explanation = found.get();
            ExplanationReport report = new ExplanationReport(explanation, dialogs);
            if (offersFixes && !explanation.report().findings().isEmpty()) {
                Results.addAfterFirstRemark(report, fixes.forStatement(explanation.cql(), explanation.keyspace()));
            }
            setBody(Results.scrolled(report));
        }
        shown = found;
    }
}
