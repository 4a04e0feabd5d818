package keywright.app.editor;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import keywright.app.ui.Labels;
import keywright.diagnostics.Amounts;
import keywright.execute.Cost;
import org.jspecify.annotations.Nullable;

/** The statements that have been run, latest first, each with its result and its cost. */
final class HistoryTable extends TableView<Execution> {
    private static final int LONGEST_SHOWN = 300;

    /** Room for any heading, and for a count of rows. */
    private static final double NARROWEST = 96;

    HistoryTable() {
        setId("history");
        setAccessibleText("History");
        getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        setPlaceholder(Labels.styled("Statements that you run are listed here.", "muted"));
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        TableColumn<Execution, Execution> statement = column("Statement", 260, Execution::cql, true);
        getColumns().add(statement);
        getColumns().add(column("Result", 130, HistoryTable::result, false));
        getColumns().add(column("Read", 76, run -> figure(run, Cost::rowsScanned), false));
        getColumns().add(column("Tombstones", 96, run -> figure(run, Cost::tombstones), false));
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

    private static String result(Execution run) {
        if (run.live() != null) {
            return run.live().cluster() + ": " + run.result();
        }
        Cost cost = run.cost();
        return cost == null ? run.result() : run.result() + ", " + cost.access();
    }

    private static String figure(Execution run, ToLongFunction<Cost> measure) {
        Cost cost = run.cost();
        return cost == null ? "" : Amounts.count(measure.applyAsLong(cost));
    }

    private static TableColumn<Execution, Execution> column(
            String title, double width, Function<Execution, String> text, boolean flagged) {
        TableColumn<Execution, Execution> column = new TableColumn<>(title);
        column.setSortable(false);
        column.setPrefWidth(width);
        column.setMinWidth(Math.min(width, NARROWEST));
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        column.setCellFactory(parent -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Execution run, boolean empty) {
                super.updateItem(run, empty);
                String shown = run == null ? "" : Labels.oneLine(text.apply(run), LONGEST_SHOWN);
                setText(shown);
                setTooltip(shown.isEmpty() ? null : new Tooltip(shown));
                setGraphic(run != null && flagged ? run.tone().icon() : null);
            }
        });
        return column;
    }
}
