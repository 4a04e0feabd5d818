package keywright.app.data;

import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import keywright.app.ui.Labels;

/** Small controls under their captions, side by side, with one listener for a change to any. */
final class Fields extends FlowPane {
    private final Runnable changed;

    Fields(Runnable changed) {
        this.changed = changed;
        getStyleClass().add("captioned-fields");
    }

    VBox add(LabelledField entry) {
        return add(entry.name(), entry);
    }

    /** Adds a control, and gives the box that holds it, which takes no room while it is hidden. */
    VBox add(String caption, Node control) {
        Label label = Labels.styled(caption, "hint");
        label.setLabelFor(control);
        VBox box = new VBox(label, control);
        box.getStyleClass().add("captioned");
        box.managedProperty().bind(box.visibleProperty());
        getChildren().add(box);
        if (control instanceof TextField text) {
            text.textProperty().subscribe((before, after) -> changed.run());
        } else if (control instanceof ComboBoxBase<?> list) {
            list.valueProperty().subscribe((before, after) -> changed.run());
        } else if (control instanceof CheckBox check) {
            check.selectedProperty().subscribe((before, after) -> changed.run());
        }
        return box;
    }
}
