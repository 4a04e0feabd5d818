package keywright.app.ui;

import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import keywright.language.diagnostics.Refusal;
import keywright.storage.StorageException;

/** A dialog of labelled fields. It stays open, and says why, when what was entered is refused. */
public final class FormDialog {
    /** The height that a dialog needs for its frame, its heading, a line of refusal and its buttons. */
    private static final double SURROUNDINGS = 190;

    private final Dialog<ButtonType> dialog;
    private final ButtonType accept;
    private final GridPane fields = new GridPane();
    private final Label problem = new Label();

    FormDialog(Dialog<ButtonType> dialog, String acceptLabel, double screenHeight) {
        this.dialog = dialog;
        accept = new ButtonType(acceptLabel, ButtonData.OK_DONE);
        fields.getStyleClass().add("fields");
        problem.getStyleClass().add("problem");
        problem.setMinHeight(Region.USE_PREF_SIZE);
        Visibility.showWhile(problem, problem.textProperty().isNotEmpty());
        VBox content = new VBox(new FormViewport(SelectableText.allowIn(fields), screenHeight - SURROUNDINGS), problem);
        content.getStyleClass().add("form");
        pane().setContent(content);
        pane().getButtonTypes().addAll(accept, ButtonType.CANCEL);
        fields.addEventFilter(KeyEvent.KEY_PRESSED, this::acceptFromTickBox);
    }

    /** Off macOS, JavaFX has Enter change a tick box, which would undo the choice that was to be accepted. */
    private void acceptFromTickBox(KeyEvent key) {
        if (key.getCode() == KeyCode.ENTER
                && (key.getTarget() instanceof CheckBox || key.getTarget() instanceof RadioButton)) {
            key.consume();
            accept();
        }
    }

    /** As if its default button were pressed. */
    void accept() {
        ((Button) pane().lookupButton(accept)).fire();
    }

    /** Adds a row. The first field takes the focus. */
    public FormDialog field(String name, Node control) {
        Label label = new Label(name);
        label.setLabelFor(control);
        label.setMinWidth(Region.USE_PREF_SIZE);
        GridPane.setHgrow(control, Priority.ALWAYS);
        if (fields.getChildren().stream().allMatch(Label.class::isInstance)) {
            dialog.setOnShown(event -> Platform.runLater(control::requestFocus));
        }
        fields.addRow(fields.getRowCount(), label, control);
        return this;
    }

    /** Adds a row, with a line of help under its control. */
    public FormDialog field(String name, Node control, String hint) {
        field(name, control);
        fields.add(Labels.paragraph(hint, "hint", "field-hint"), 1, fields.getRowCount());
        return this;
    }

    /** Adds something as wide as the form. */
    public FormDialog wide(Node content) {
        fields.add(content, 0, fields.getRowCount(), 2, 1);
        return this;
    }

    /** What F1 opens in this form. */
    public FormDialog about(HelpTopic topic) {
        topic.attachTo(pane());
        return this;
    }

    /** For a stylesheet or a size of the caller's own. */
    public DialogPane pane() {
        return dialog.getDialogPane();
    }

    /** Shows the form. A {@link Refusal} or {@link StorageException} from acting on its fields keeps it open. */
    public void show(Runnable onAccept) {
        pane().lookupButton(accept).addEventFilter(ActionEvent.ACTION, event -> {
            try {
                onAccept.run();
            } catch (Refusal | StorageException refused) {
                event.consume();
                problem.setText(refused.getMessage());
                pane().getScene().getWindow().sizeToScene();
            }
        });
        dialog.show();
    }
}
