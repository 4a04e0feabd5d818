package keywright.app.properties;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import keywright.app.ui.Labels;
import keywright.app.ui.SelectableText;

/** Shows rows. A row with the label of one before keeps its control, and so the focus and what is being typed. */
final class FormView {
    /** Tells a row from the others of its form. */
    private record Key(Class<?> kind, String label, int occurrence) {}

    /** A field, and what stands for it in the grid. */
    private record Shown(FormField field, List<Node> cells) {}

    private final GridPane grid = SelectableText.allowIn(new GridPane());
    private Map<Key, Shown> shown = Map.of();

    FormView() {
        ColumnConstraints labels = new ColumnConstraints();
        labels.setMinWidth(Region.USE_PREF_SIZE);
        ColumnConstraints controls = new ColumnConstraints();
        controls.setHgrow(Priority.ALWAYS);
        grid.getColumnConstraints().addAll(List.of(labels, controls));
        grid.getStyleClass().add("property-rows");
    }

    Node root() {
        return grid;
    }

    /** Enters what was typed and forgets what was refused, before the form turns to something else. */
    void leave() {
        for (FormField field : fields().toList()) {
            field.flush();
            field.reset();
        }
    }

    Optional<Node> firstControl() {
        return fields().filter(FormField::needsLabel).findFirst().map(FormField::control);
    }

    void show(List<FormRow> rows) {
        List<Key> keys = keysOf(rows);
        Map<Key, Shown> next = new LinkedHashMap<>();
        for (int index = 0; index < rows.size(); index++) {
            FormRow row = rows.get(index);
            Shown kept = Objects.requireNonNullElseGet(shown.get(keys.get(index)), () -> make(row));
            kept.field.show(row);
            for (Node cell : kept.cells) {
                GridPane.setRowIndex(cell, index);
            }
            next.put(keys.get(index), kept);
        }
        shown = next;
        arrange(next.values().stream().flatMap(each -> each.cells.stream()).toList());
    }

    /** Puts the cells in the order in which Tab visits them, and leaves alone those that are in it. */
    private void arrange(List<Node> cells) {
        List<Node> children = grid.getChildren();
        children.retainAll(cells);
        for (int index = 0; index < cells.size(); index++) {
            if (children.indexOf(cells.get(index)) != index) {
                children.remove(cells.get(index));
                children.add(index, cells.get(index));
            }
        }
    }

    private Stream<FormField> fields() {
        return shown.values().stream().map(Shown::field);
    }

    private static Shown make(FormRow row) {
        FormField field = FormField.of(row);
        Node content = field.build();
        if (!field.needsLabel()) {
            GridPane.setColumnSpan(content, 2);
            return new Shown(field, List.of(content));
        }
        if (row instanceof FormRow.Lines) {
            VBox stacked = new VBox(labelOf(row, field), content);
            stacked.getStyleClass().add("stacked");
            GridPane.setColumnSpan(stacked, 2);
            return new Shown(field, List.of(stacked));
        }
        GridPane.setColumnIndex(content, 1);
        return new Shown(field, List.of(labelOf(row, field), content));
    }

    private static Label labelOf(FormRow row, FormField field) {
        Label label = Labels.paragraph(row.label(), "field-name");
        label.setLabelFor(field.control());
        field.control().setAccessibleText(row.label());
        GridPane.setValignment(label, VPos.TOP);
        return label;
    }

    private static List<Key> keysOf(List<FormRow> rows) {
        Map<String, Integer> seen = new HashMap<>();
        return rows.stream()
                .map(row -> new Key(row.getClass(), row.label(), seen.merge(row.label(), 1, Integer::sum)))
                .toList();
    }
}
