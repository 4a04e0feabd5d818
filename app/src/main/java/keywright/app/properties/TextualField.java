package keywright.app.properties;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import keywright.app.ui.Labels;
import keywright.app.ui.Visibility;
import keywright.language.cql.Cql;
import org.jspecify.annotations.Nullable;

/** A field that is typed in. Enter, or leaving it, enters the text; Escape brings back the value. */
final class TextualField extends FormField {
    private static final int LINES = 4;

    private final TextInputControl input;
    private final Label hint = Labels.hint("");
    private final @Nullable MenuButton types;
    private String value = "";
    private Consumer<String> enter = text -> {};

    TextualField(FormRow row) {
        input = row instanceof FormRow.Lines ? area() : new TextField();
        types = row instanceof FormRow.Type ? new MenuButton() : null;
        Visibility.showWhile(hint, hint.textProperty().isNotEmpty());
        input.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        input.focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                flush();
            }
        });
    }

    @Override
    Control control() {
        return input;
    }

    @Override
    boolean needsLabel() {
        return true;
    }

    @Override
    Node build() {
        if (types == null) {
            return withProblem(input, hint);
        }
        types.setAccessibleText("Choose a type");
        HBox.setHgrow(input, Priority.ALWAYS);
        HBox both = new HBox(input, types);
        both.getStyleClass().add("type-field");
        return withProblem(both);
    }

    @Override
    void show(FormRow row) {
        if (row instanceof FormRow.Line line) {
            show(line.value(), line.hint(), line.enter());
        } else if (row instanceof FormRow.Lines lines) {
            show(lines.value(), lines.hint(), lines.enter());
        } else if (row instanceof FormRow.Type type && types != null) {
            show(type.value().toString(), "", text -> type.enter().accept(Cql.parseType(text, type.keyspace())));
            types.getItems()
                    .setAll(TypeMenu.items(
                            type.keyspace(),
                            chosen -> attempt(() -> type.enter().accept(chosen))));
        }
    }

    @Override
    void flush() {
        String typed = input.getText();
        if (!typed.equals(value) && attempt(() -> enter.accept(typed))) {
            // If the entry changed the value, the next refresh shows it in its stored spelling.
            input.setText(value);
        }
    }

    @Override
    void reset() {
        super.reset();
        input.setText(value);
    }

    private void show(String newValue, String help, Consumer<String> entering) {
        enter = entering;
        hint.setText(help);
        input.setAccessibleHelp(help);
        if (!newValue.equals(value)) {
            value = newValue;
            reset();
            input.positionCaret(input.isFocused() ? value.length() : 0);
        }
    }

    private void keyPressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            reset();
        } else if (event.getCode() == KeyCode.ENTER && !event.isShiftDown()) {
            flush();
        } else if (event.getCode() == KeyCode.ENTER && input instanceof TextArea) {
            input.replaceSelection("\n");
        } else if (event.getCode() == KeyCode.TAB && input instanceof TextArea && !event.isControlDown()) {
            // A text area leaves on Ctrl+Tab only; in a form, Tab should do.
            input.fireEvent(
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
        } else {
            return;
        }
        event.consume();
    }

    private static TextArea area() {
        TextArea area = new TextArea();
        area.setPrefRowCount(LINES);
        area.setWrapText(true);
        return area;
    }
}
