package keywright.app.editor;

import atlantafx.base.theme.Tweaks;
import java.util.List;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import keywright.app.ui.Labels;
import keywright.engine.execute.ReadCost;
import keywright.language.diagnostics.Amounts;
import org.jspecify.annotations.Nullable;

/** The statements that have been run, latest first, each over its result and its cost. */
final class HistoryList extends ListView<Execution> {
    private static final int LONGEST_SHOWN = 200;

    HistoryList() {
        setId("history");
        setAccessibleText("History");
        getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        setPlaceholder(Labels.styled("Statements that you run are listed here.", "muted"));
        setCellFactory(list -> new RunCell());
    }

    /** Adds statements in the order in which they ran, and selects the last. Returns those that had to make room. */
    List<Execution> add(List<Execution> executions) {
        executions.forEach(execution -> getItems().add(0, execution));
        int kept = Math.min(getItems().size(), ScriptRun.MOST_REPORTED);
        List<Execution> dropped =
                List.copyOf(getItems().subList(kept, getItems().size()));
        getItems().remove(kept, getItems().size());
        getSelectionModel().clearAndSelect(0);
        scrollTo(0);
        return dropped;
    }

    private static String outcomeOf(Execution run) {
        if (run.live() != null) {
            return run.live().cluster() + ": " + run.result();
        }
        ReadCost cost = run.cost();
        return cost == null
                ? run.result()
                : run.result() + ", " + cost.access() + ": " + Amounts.count(cost.rowsScanned()) + " read, "
                        + Amounts.count(cost.tombstones(), "tombstone");
    }

    /** As wide as the list, and as tall as its text then wraps. */
    private static final class RunCell extends ListCell<Execution> {
        RunCell() {
            setPrefWidth(0);
            setWrapText(true);
        }

        @Override
        protected void updateItem(@Nullable Execution run, boolean empty) {
            super.updateItem(run, empty);
            setGraphic(run == null ? null : run.tone().icon());
            setText(
                    run == null
                            ? null
                            : Labels.oneLine(run.cql(), LONGEST_SHOWN) + "\n→ "
                                    + Labels.oneLine(outcomeOf(run), LONGEST_SHOWN));
        }
    }
}
