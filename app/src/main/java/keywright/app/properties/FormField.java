package keywright.app.properties;

import java.util.Locale;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;
import keywright.app.ui.Visibility;
import keywright.language.diagnostics.Refusal;

/** The control of a form's row. It is reused when the row is refreshed, and so keeps the focus and the typed text. */
abstract sealed class FormField
        permits TextualField, FormField.ChoiceField, FormField.ToggleField, FormField.CommandField, FormField.Caption {
    private final Label problem = Labels.paragraph("", "problem");

    FormField() {
        Visibility.showWhile(problem, problem.textProperty().isNotEmpty());
    }

    static FormField of(FormRow row) {
        if (row instanceof FormRow.Choice) {
            return new ChoiceField();
        }
        if (row instanceof FormRow.Toggle) {
            return new ToggleField();
        }
        if (row instanceof FormRow.Command) {
            return new CommandField();
        }
        return row instanceof FormRow.Heading || row instanceof FormRow.Note ? new Caption() : new TextualField(row);
    }

    /** What takes the focus. */
    abstract Control control();

    /** Shows a row of the kind that it was made for. */
    abstract void show(FormRow row);

    /** Whether the row's label goes beside or above it, rather than in it. */
    boolean needsLabel() {
        return false;
    }

    /** The control with whatever goes under it. */
    Node build() {
        return withProblem(control());
    }

    /** Enters what has been typed but not yet entered. */
    void flush() {}

    /** Forgets what was typed and refused, since it now shows something else. */
    void reset() {
        problem.setText("");
    }

    final Node withProblem(Node... parts) {
        VBox box = new VBox(parts);
        box.getChildren().add(problem);
        box.getStyleClass().add("field");
        return box;
    }

    /** Returns whether it was accepted. */
    final boolean attempt(Runnable entering) {
        try {
            entering.run();
            problem.setText("");
            return true;
        } catch (Refusal refusal) {
            problem.setText(refusal.diagnostic().message());
            return false;
        }
    }

    static final class ChoiceField extends FormField {
        private final ComboBox<String> box = new ComboBox<>();

        @Override
        Control control() {
            return box;
        }

        @Override
        boolean needsLabel() {
            return true;
        }

        @Override
        void show(FormRow row) {
            FormRow.Choice choice = (FormRow.Choice) row;
            box.setOnAction(null);
            if (!box.getItems().equals(choice.options())) {
                box.getItems().setAll(choice.options());
            }
            box.setValue(choice.value());
            box.setOnAction(event -> {
                String chosen = box.getValue();
                if (chosen != null
                        && !chosen.equals(choice.value())
                        && !attempt(() -> choice.enter().accept(chosen))) {
                    Platform.runLater(() -> show(row));
                }
            });
        }
    }

    static final class ToggleField extends FormField {
        private final CheckBox box = new CheckBox();

        @Override
        Control control() {
            return box;
        }

        @Override
        void show(FormRow row) {
            FormRow.Toggle toggle = (FormRow.Toggle) row;
            box.setMnemonicParsing(false);
            box.setMinHeight(Region.USE_PREF_SIZE);
            box.setText(toggle.label());
            box.setSelected(toggle.value());
            box.setOnAction(event -> {
                if (!attempt(() -> toggle.enter().accept(box.isSelected()))) {
                    box.setSelected(toggle.value());
                }
            });
        }
    }

    static final class CommandField extends FormField {
        private final Button button = new Button();

        @Override
        Control control() {
            return button;
        }

        @Override
        void show(FormRow row) {
            button.setMnemonicParsing(false);
            button.setText(row.label());
            button.setOnAction(event -> attempt(((FormRow.Command) row).effect()));
        }
    }

    static final class Caption extends FormField {
        private final Label text = Labels.paragraph("");

        @Override
        Control control() {
            return text;
        }

        @Override
        void show(FormRow row) {
            if (row instanceof FormRow.Note note) {
                text.setText(note.label());
                text.setGraphic(note.tone() == Tone.NEUTRAL ? null : note.tone().icon());
                text.getStyleClass().setAll("label", "note");
                note.tone().applyTo(text);
            } else {
                text.setText(row.label().toUpperCase(Locale.ROOT));
                text.getStyleClass().setAll("label", "section-title");
            }
        }
    }
}
