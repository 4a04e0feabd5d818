package keywright.app.migration;

import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import keywright.advice.migration.BeforeAndAfter;
import keywright.app.ui.Labels;

/** A table's figures under its old key and its new one, side by side. */
final class FigureTable extends ScrollPane {
    FigureTable(BeforeAndAfter figures) {
        GridPane grid = new GridPane();
        grid.getStyleClass().add("figures");
        for (int percent : new int[] {26, 37, 37}) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(percent);
            grid.getColumnConstraints().add(column);
        }
        grid.addRow(0, Labels.styled(""), Labels.styled("Before", "strong"), Labels.styled("After", "strong"));
        for (BeforeAndAfter.Line line : figures.lines()) {
            grid.addRow(
                    grid.getRowCount(),
                    Labels.paragraph(line.label(), "muted"),
                    Labels.paragraph(line.before()),
                    Labels.paragraph(line.after()));
        }
        figures.notes()
                .forEach(note ->
                        grid.add(Labels.paragraph(note, "muted"), 0, grid.getRowCount(), GridPane.REMAINING, 1));
        setContent(grid);
        setFitToWidth(true);
    }
}
