package keywright.app.capacity;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import keywright.analysis.capacity.TableCapacity;
import keywright.analysis.findings.Finding;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;
import keywright.language.schema.Table;
import keywright.workspace.CapacityComparison;

/** The tables, largest first. While something is tried, a figure that changes has today's before it. */
final class CapacityGrid extends GridPane {
    private static final int DISK_FIGURE = 2;
    private static final double LONGEST_BAR = 110;

    private final CapacityComparison comparison;
    private final Consumer<Table> open;

    /** It starts with the headings alone. */
    CapacityGrid(CapacityComparison comparison, Consumer<Table> open) {
        this.comparison = comparison;
        this.open = open;
        getStyleClass().add("capacity-tables");
        List<String> headings = Stream.of(List.of("Table"), TableCapacity.HEADINGS, List.of("First trouble"))
                .flatMap(List::stream)
                .toList();
        for (int column = 0; column < headings.size(); column++) {
            ColumnConstraints width = new ColumnConstraints();
            width.setHgrow(Priority.ALWAYS);
            getColumnConstraints().add(width);
        }
        addCells(
                0,
                headings.stream()
                        .<Node>map(heading -> Labels.styled(heading, "figure-caption"))
                        .toList());
    }

    /** Returns the link that opens the table. */
    Node addTable(TableCapacity table) {
        TableCapacity largest = comparison.shown().tables().get(0);
        Optional<TableCapacity> before = comparison.baseline().stream()
                .flatMap(today -> today.tables().stream())
                .filter(old -> old.table().qualifiedName().equals(table.table().qualifiedName()))
                .findFirst();
        Hyperlink name = new Hyperlink(
                table.table().name().text(),
                table.trouble()
                        .map(found -> Tone.of(found.severity()))
                        .orElse(table.inDoubt() ? Tone.NEUTRAL : Tone.GOOD)
                        .icon());
        name.setMnemonicParsing(false);
        name.setOnAction(event -> open.accept(table.table()));
        List<Node> cells = new ArrayList<>(List.of(name));
        for (int index = 0; index < TableCapacity.HEADINGS.size(); index++) {
            Label figure = new Label(change(before.map(TableCapacity::figures), table.figures(), index));
            if (index == DISK_FIGURE) {
                figure.setGraphic(
                        bar(table.bytes().value() / Math.max(1, largest.bytes().value())));
            }
            figure.setMinWidth(Region.USE_PREF_SIZE);
            cells.add(figure);
        }
        cells.add(Labels.styled(table.trouble().map(Finding::title).orElse(""), "muted"));
        addCells(getRowCount(), cells);
        return name;
    }

    private static String change(Optional<List<String>> before, List<String> now, int index) {
        return before.map(old -> old.get(index))
                        .filter(old -> !old.equals(now.get(index)))
                        .map(old -> old + " → ")
                        .orElse("")
                + now.get(index);
    }

    private static Node bar(double share) {
        Region bar = new Region();
        bar.getStyleClass().add("disk-bar");
        bar.setPrefWidth(Math.max(2, share * LONGEST_BAR));
        return bar;
    }

    private void addCells(int row, List<Node> contents) {
        for (int column = 0; column < contents.size(); column++) {
            HBox cell = new HBox(contents.get(column));
            boolean isNumber = column > 0 && column < contents.size() - 1 && column != DISK_FIGURE + 1;
            cell.getStyleClass().addAll("capacity-cell", isNumber ? "number" : "words");
            add(cell, column, row);
        }
    }
}
