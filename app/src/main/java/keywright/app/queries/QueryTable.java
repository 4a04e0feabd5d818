package keywright.app.queries;

import atlantafx.base.theme.Tweaks;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.SortedList;
import javafx.scene.Node;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The table of queries. It keeps its order and its selected row while the rows are replaced. */
final class QueryTable extends TableView<QueryRow> {
    private static final double BAR_WIDTH = 70;
    private static final double FROM_FILE_WIDTH = 400;
    private static final double FROM_WORD_WIDTH = 130;

    private final ObservableList<QueryRow> rows = FXCollections.observableArrayList();
    private final Consumer<QueryRow> picked;
    private boolean updating;

    /** @param picked hears of each row that the user selects */
    QueryTable(Consumer<QueryRow> picked) {
        this.picked = picked;
        SortedList<QueryRow> sorted = new SortedList<>(rows);
        sorted.comparatorProperty().bind(comparatorProperty());
        setItems(sorted);
        setId("queries");
        setAccessibleText("Queries");
        getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        Stream.of(QueryColumn.values()).map(QueryTable::column).forEach(getColumns()::add);
        TableColumn<QueryRow, ?> share = getColumns().get(getColumns().size() - 1);
        share.setSortType(TableColumn.SortType.DESCENDING);
        getSortOrder().add(share);
        getSelectionModel().selectedItemProperty().subscribe((before, row) -> tell(row));
    }

    void show(List<QueryRow> shown) {
        updating = true;
        rows.setAll(shown);
        boolean namesFiles = shown.stream().anyMatch(row -> row.query().source() != null);
        getColumns().stream()
                .filter(column -> column.getText().equals(QueryColumn.FROM.title()))
                .forEach(from -> from.setMaxWidth(namesFiles ? FROM_FILE_WIDTH : FROM_WORD_WIDTH));
        updating = false;
    }

    /** Marks one of the rows on show, or none. */
    void mark(Optional<QueryRow> row) {
        updating = true;
        row.ifPresentOrElse(
                marked -> getSelectionModel().clearAndSelect(placeOf(marked)), getSelectionModel()::clearSelection);
        updating = false;
    }

    void scrollToMarked() {
        scrollTo(Math.max(0, getSelectionModel().getSelectedIndex() - 2));
    }

    private int placeOf(QueryRow row) {
        return getItems().stream().map(QueryRow::identity).toList().indexOf(row.identity());
    }

    private void tell(@Nullable QueryRow row) {
        if (!updating && row != null) {
            picked.accept(row);
        }
    }

    private static TableColumn<QueryRow, QueryRow> column(QueryColumn shown) {
        TableColumn<QueryRow, QueryRow> column = new TableColumn<>(shown.title());
        column.getStyleClass().add("of-" + shown.name().toLowerCase(Locale.ROOT));
        column.setReorderable(false);
        column.setComparator(shown.order());
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        column.setCellFactory(parent -> new QueryCell(shown));
        switch (shown) {
            case QUERY -> column.setPrefWidth(270);
            case STATEMENT -> column.setPrefWidth(440);
            case FROM -> column.setPrefWidth(235);
            case RATE, PARTITIONS, ROWS -> fix(column, 88);
            case LEVEL -> fix(column, 108);
            case SHARE -> fix(column, 154);
        }
        return column;
    }

    private static void fix(TableColumn<?, ?> column, double width) {
        column.setMinWidth(width);
        column.setMaxWidth(width);
    }

    private static final class QueryCell extends TableCell<QueryRow, QueryRow> {
        private final QueryColumn column;

        QueryCell(QueryColumn column) {
            this.column = column;
            if (column == QueryColumn.FROM) {
                setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            }
            if (EnumSet.of(QueryColumn.QUERY, QueryColumn.STATEMENT, QueryColumn.FROM)
                    .contains(column)) {
                hoverProperty().subscribe(hovered -> setTooltip(hovered && !isEmpty() ? new Tooltip(getText()) : null));
            }
        }

        @Override
        protected void updateItem(@Nullable QueryRow row, boolean empty) {
            super.updateItem(row, empty);
            setText(row == null ? null : column.text(row));
            setGraphic(row == null ? null : graphic(row));
        }

        private @Nullable Node graphic(QueryRow row) {
            if (column == QueryColumn.SHARE && row.share().isPresent()) {
                Region bar = new Region();
                bar.getStyleClass().add("share-bar");
                bar.setPrefWidth(Math.max(2, BAR_WIDTH * row.share().getAsDouble()));
                return bar;
            }
            return column == QueryColumn.QUERY ? row.verdict().icon() : null;
        }
    }
}
