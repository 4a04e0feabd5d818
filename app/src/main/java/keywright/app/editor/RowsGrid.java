package keywright.app.editor;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.css.PseudoClass;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import keywright.app.ui.Labels;
import keywright.language.expression.ResultColumn;
import keywright.language.types.CqlType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** The rows of an answer, in Cassandra's order. Scrolling near the end reads the next page. */
final class RowsGrid extends TableView<List<@Nullable Bytes>> {
    private static final int ROWS_AHEAD = 100;
    private static final int LONGEST_SHOWN = 60;
    private static final PseudoClass NULL = PseudoClass.getPseudoClass("null");

    private final PagedRows result;

    RowsGrid(PagedRows result) {
        super(result.rows());
        this.result = result;
        setId("rows");
        setAccessibleText("Rows");
        getStyleClass().addAll(Styles.DENSE, Styles.BORDERED, Tweaks.EDGE_TO_EDGE);
        setPlaceholder(Labels.styled("No row matches.", "muted"));
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        setRowFactory(table -> new PagingRow());
        for (int i = 0; i < result.columns().size(); i++) {
            getColumns().add(column(i, result.columns().get(i)));
        }
    }

    PagedRows result() {
        return result;
    }

    /** The selected rows under their header, parted by tabs; all that have been read if none is selected. */
    String selectedRows() {
        List<List<@Nullable Bytes>> selected =
                new ArrayList<>(getSelectionModel().getSelectedItems());
        return new ResultText(result.columns(), selected.isEmpty() ? getItems() : selected).delimited("\t", true);
    }

    /** The whole of the value that was clicked last. */
    String focusedValue() {
        TablePosition<?, ?> cell = getFocusModel().getFocusedCell();
        if (cell.getRow() < 0) {
            return "";
        }
        int column = Math.max(0, cell.getColumn());
        return result.columns()
                .get(column)
                .type()
                .display(getItems().get(cell.getRow()).get(column));
    }

    private static TableColumn<List<@Nullable Bytes>, Bytes> column(int index, ResultColumn column) {
        TableColumn<List<@Nullable Bytes>, Bytes> shown = new TableColumn<>(column.name());
        shown.setSortable(false);
        shown.setReorderable(false);
        shown.setCellValueFactory(
                row -> new ReadOnlyObjectWrapper<>(row.getValue().get(index)));
        shown.setCellFactory(parent -> new ValueCell(column.type()));
        return shown;
    }

    private static final class ValueCell extends TableCell<List<@Nullable Bytes>, Bytes> {
        private final CqlType type;

        ValueCell(CqlType type) {
            this.type = type;
        }

        @Override
        protected void updateItem(@Nullable Bytes value, boolean empty) {
            super.updateItem(value, empty);
            pseudoClassStateChanged(NULL, value == null);
            setText(empty ? null : Labels.oneLine(type.display(value), LONGEST_SHOWN));
        }
    }

    private final class PagingRow extends TableRow<List<@Nullable Bytes>> {
        @Override
        public void updateIndex(int index) {
            super.updateIndex(index);
            if (index > getItems().size() - ROWS_AHEAD && result.state().getValue() == PagedRows.State.MORE) {
                Platform.runLater(result::readMore);
            }
        }
    }
}
