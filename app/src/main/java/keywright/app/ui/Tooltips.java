package keywright.app.ui;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Control;
import javafx.scene.control.Tooltip;

/** Tooltips that are made when the pointer first comes. Each is a window with a styled scene, and few are ever seen. */
public final class Tooltips {
    private Tooltips() {}

    public static void attach(Control control, String text) {
        attach(control, new SimpleStringProperty(text));
    }

    public static void attach(Control control, ObservableValue<String> text) {
        control.accessibleHelpProperty().bind(text);
        control.hoverProperty().subscribe((before, hovered) -> {
            if (control.getTooltip() == null) {
                Tooltip tooltip = new Tooltip();
                tooltip.textProperty().bind(text);
                control.setTooltip(tooltip);
            }
        });
    }
}
