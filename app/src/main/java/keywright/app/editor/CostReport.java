package keywright.app.editor;

import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.app.findings.FindingRemark;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;
import keywright.engine.execute.ReadCost;
import keywright.engine.plan.AccessPath;
import keywright.language.diagnostics.Amounts;
import org.jspecify.annotations.Nullable;

/** What a statement touched, what is wrong with it, and what could be done about that. */
final class CostReport extends VBox {
    /**
     * Reports on a statement.
     *
     * @param rows its rows, whose pages so far make up the cost; null if it has none
     */
    CostReport(Execution run, @Nullable PagedRows rows, List<Action> offers, Dialogs dialogs) {
        getStyleClass().add("report");
        ReadCost cost = rows == null ? null : rows.cost();
        Execution.Live live = run.live();
        if (live != null && live.trace() != null) {
            getChildren().add(new TraceReport(live.cluster(), live.trace(), live.estimate()));
        } else if (rows != null && cost != null) {
            getChildren().add(figures(run, cost));
            if (rows.state().getValue() != PagedRows.State.WHOLE) {
                getChildren()
                        .add(Labels.remark(
                                Tone.INFO, "This is the cost of the pages read so far, not of the whole read."));
            }
        } else {
            getChildren().add(Labels.remark(run.refusal() == null ? Tone.GOOD : Tone.ERROR, run.result()));
        }
        if (!offers.isEmpty()) {
            getChildren().add(buttons(offers));
        }
        run.findings().forEach(finding -> getChildren().add(new FindingRemark(finding, dialogs)));
        run.outcome().warnings().stream()
                .filter(warning -> run.findings().stream().map(Finding::message).noneMatch(warning::startsWith))
                .forEach(warning -> getChildren().add(Labels.remark(Tone.WARNING, warning)));
    }

    private static Node buttons(List<Action> offers) {
        FlowPane buttons = new FlowPane();
        buttons.getStyleClass().add("offers");
        offers.forEach(offer -> buttons.getChildren().add(offer.button()));
        return buttons;
    }

    static String name(AccessPath access) {
        String path = access.toString();
        return path.substring(0, 1).toUpperCase(Locale.ROOT) + path.substring(1);
    }

    private static Node figures(Execution run, ReadCost cost) {
        FlowPane figures = new FlowPane(
                Labels.figure(
                        "Access",
                        name(cost.access()),
                        toneOf(run, Rule.FULL_SCAN, Rule.ALLOW_FILTERING, Rule.INDEX_FAN_OUT)),
                Labels.figure("Partitions", Amounts.count(cost.partitions()), toneOf(run, Rule.LARGE_IN)),
                Labels.figure("Rows read", Amounts.count(cost.rowsScanned()), Tone.NEUTRAL),
                Labels.figure("Returned", Amounts.count(cost.returned()), toneOf(run, Rule.LARGE_RESULT)),
                Labels.figure("Hit rate", hitRate(cost), toneOf(run, Rule.ALLOW_FILTERING)),
                Labels.figure("Tombstones", Amounts.count(cost.tombstones()), toneOf(run, Rule.TOMBSTONES)));
        figures.getStyleClass().add("figures");
        return figures;
    }

    private static String hitRate(ReadCost cost) {
        return cost.rowsScanned() == 0
                ? "none read"
                : Amounts.percent(Math.min(1, (double) cost.returned() / cost.rowsScanned()));
    }

    /** A figure takes the colour of the worst warning that rests on it. */
    private static Tone toneOf(Execution run, Rule... rules) {
        return Tone.ofWorst(run.findings(), rules).orElse(Tone.NEUTRAL);
    }
}
