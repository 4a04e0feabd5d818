package keywright.app.skew;

import atlantafx.base.theme.Styles;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.partition.PartitionKey;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Labels;
import keywright.app.ui.Notice;
import keywright.app.ui.Theme;
import keywright.app.ui.Workbench;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Table;
import keywright.workspace.PartitionView;
import keywright.workspace.PartitionView.Kind;
import keywright.workspace.PartitionView.Line;
import keywright.workspace.PartitionView.Value;
import keywright.workspace.Snapshot;
import org.jspecify.annotations.Nullable;

/** Shows a partition's rows in clustering order, with its tombstones marked in words and in colour. */
final class PartitionDialog {
    private static final PseudoClass DEAD = PseudoClass.getPseudoClass("dead");

    private static final int LONGEST_SHOWN = 40;
    private static final int LONGEST_TIP = 2_000;

    private PartitionDialog() {}

    static void open(Table table, PartitionKey key, Workbench workbench, Dialogs dialogs) {
        if (key.isForeseen()) {
            workbench
                    .notices()
                    .show(Notice.info(
                            "The partition " + key.phrase() + " is foreseen from the facts, and has no rows to show."));
            return;
        }
        Snapshot snapshot = workbench.snapshot();
        workbench
                .background()
                .run(
                        "Reading a partition",
                        job -> snapshot.partition(table, key),
                        found -> found.ifPresentOrElse(
                                view -> show(view, Phrases.key(table, key), dialogs),
                                () -> workbench.notices().show(Notice.info("That partition is no longer there."))));
    }

    private static void show(PartitionView view, String key, Dialogs dialogs) {
        String extent = view.more()
                ? "The first " + Amounts.count(view.lines().size()) + " of its rows and tombstones"
                : "All its rows and tombstones";
        TableView<Line> grid = gridOf(view);
        VBox.setVgrow(grid, Priority.ALWAYS);
        VBox content = new VBox(Labels.hint(extent + ", in the order in which they are stored and read."), grid);
        content.getStyleClass().add("partition-rows");

        Dialog<ButtonType> dialog = dialogs.dialog("Partition " + key);
        dialog.getDialogPane().getStyleClass().add("partition-dialog");
        Theme.style(dialog.getDialogPane(), PartitionDialog.class, "skew.css");
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().setAll(ButtonType.CLOSE);
        dialog.show();
    }

    private static TableView<Line> gridOf(PartitionView view) {
        TableView<Line> grid = new TableView<>(FXCollections.observableList(view.lines()));
        grid.getStyleClass().addAll(Styles.DENSE, Styles.BORDERED);
        grid.setAccessibleText("The partition's rows");
        grid.setPlaceholder(Labels.hint("The whole partition is deleted."));
        grid.getColumns().add(column("stored as", line -> new Value(wordFor(line.kind()), 0)));
        for (int i = 0; i < view.columns().size(); i++) {
            int index = i;
            grid.getColumns()
                    .add(column(
                            view.columns().get(i).name().text(),
                            line -> line.values().get(index)));
        }
        return grid;
    }

    private static TableColumn<Line, Value> column(String title, Function<Line, Value> value) {
        TableColumn<Line, Value> column = new TableColumn<>(title);
        column.setSortable(false);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        column.setCellFactory(unused -> new ValueCell());
        return column;
    }

    private static String wordFor(Kind kind) {
        return switch (kind) {
            case STATIC_ROW -> "static row";
            case ROW -> "row";
            case DELETED_ROW -> "row tombstone";
            case RANGE_TOMBSTONE_EDGE -> "range tombstone";
        };
    }

    private static final class ValueCell extends TableCell<Line, Value> {
        @Override
        protected void updateItem(@Nullable Value value, boolean empty) {
            super.updateItem(value, empty);
            Line line = getTableRow() == null ? null : getTableRow().getItem();
            boolean deadLine = line != null && line.kind() != Kind.ROW && line.kind() != Kind.STATIC_ROW;
            setText(value == null ? null : textOf(value));
            setTooltip(
                    value == null || value.text().length() <= LONGEST_SHOWN
                            ? null
                            : new Tooltip(Labels.oneLine(value.text(), LONGEST_TIP)));
            pseudoClassStateChanged(DEAD, value != null && (deadLine || value.tombstones() > 0));
        }

        private static String textOf(Value value) {
            String text = Labels.oneLine(value.text(), LONGEST_SHOWN);
            return value.tombstones() == 0
                    ? text
                    : (text + " (" + Amounts.count(value.tombstones(), "tombstone") + ")").strip();
        }
    }
}
