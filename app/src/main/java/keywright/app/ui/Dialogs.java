package keywright.app.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Screen;
import javafx.stage.Window;
import keywright.app.ui.Notice.Offer;

/** Opens dialogs that belong to the window, and so share its theme and icon. None of them blocks its caller. */
public final class Dialogs {
    private final Window owner;
    private final FileChoosers files;
    private final Signal<String> manualRequests = new Signal<>();

    public Dialogs(Window owner, FileChoosers files) {
        this.owner = owner;
        this.files = files;
    }

    public FileChoosers files() {
        return files;
    }

    /** Opens the manual at an entry such as {@code docs/findings.md#hot-partition}. */
    public void showManual(String entry) {
        manualRequests.send(entry);
    }

    public Signal<String> manualRequests() {
        return manualRequests;
    }

    /** Opens the manual on what has the focus in a scene or, failing that, in the window behind it. */
    public void showHelp(Scene scene, HelpTopic otherwise) {
        showManual(HelpTopic.around(scene.getFocusOwner())
                .or(() -> HelpTopic.around(owner.getScene().getFocusOwner()))
                .orElse(otherwise)
                .entry());
    }

    /** A form whose default button bears a verb, such as {@code Add}. */
    public FormDialog form(String title, String acceptLabel) {
        return new FormDialog(dialog(title), acceptLabel, screenHeight());
    }

    /** Asks a question, with a button for each answer and one that cancels. The first answer is the default. */
    public void ask(String title, String question, List<Offer> answers) {
        Dialog<ButtonType> dialog = dialog(title);
        Label text = new Label(question);
        text.getStyleClass().add("question");
        dialog.getDialogPane().setContent(text);
        List<ButtonType> buttons = dialog.getDialogPane().getButtonTypes();
        for (Offer answer : answers) {
            buttons.add(new ButtonType(answer.label(), buttons.isEmpty() ? ButtonData.OK_DONE : ButtonData.OTHER));
        }
        buttons.add(ButtonType.CANCEL);
        dialog.setOnHidden(event -> {
            int chosen = buttons.indexOf(dialog.getResult());
            if (chosen >= 0 && chosen < answers.size()) {
                answers.get(chosen).effect().run();
            }
        });
        dialog.show();
    }

    /** Asks for one of a few options. The first is chosen to begin with. */
    public void pick(String title, String acceptLabel, List<String> options, Consumer<String> chosen) {
        ListView<String> list = new ListView<>(FXCollections.observableArrayList(options));
        list.getStyleClass().add("options");
        list.setAccessibleText(title);
        list.getSelectionModel().selectFirst();
        FormDialog form = form(title, acceptLabel).wide(list);

        list.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                form.accept();
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
                form.accept();
            }
        });
        form.show(() ->
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(chosen));
        Platform.runLater(list::requestFocus);
    }

    /** Asks before a save that would overwrite what something else has written. */
    public void askAboutChangedFile(Path file, Runnable saveElsewhere, Runnable overwrite) {
        ask(
                "The file has changed on disk",
                "Something else has changed " + file + " since it was opened here.",
                List.of(new Offer("Save as…", saveElsewhere), new Offer("Overwrite", overwrite)));
    }

    /** Shows text that can be scrolled and copied. */
    public void showText(String title, String text) {
        Dialog<ButtonType> dialog = dialog(title);
        dialog.getDialogPane().getStyleClass().add("of-long-text");
        dialog.getDialogPane().setContent(readOnly(title, text));
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialog.show();
    }

    /** An area for long text in a dialog. */
    public static TextArea readOnly(String name, String text) {
        TextArea area = new TextArea(text);
        area.setEditable(false);
        area.setWrapText(true);
        area.setAccessibleText(name);
        area.getStyleClass().addAll("mono", "long-text");
        return area;
    }

    /** An empty dialog, for what is neither a form nor a question. */
    public Dialog<ButtonType> dialog(String title) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.setHeaderText(title);
        // On Linux, a dialog of fixed size may open in the screen's corner, with its title bar out of reach.
        dialog.setResizable(true);
        LinuxDialogs.mend(dialog);
        DialogPane pane = SelectableText.allowIn(dialog.getDialogPane());
        pane.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.F1) {
                showHelp(pane.getScene(), HelpTopic.OVERVIEW);
            } else if (key.getCode() == KeyCode.ESCAPE
                    && (key.getTarget() instanceof ListView || key.getTarget() instanceof TableView)) {
                // Lists and tables consume Escape, even when they have no edit to cancel.
                key.consume();
                pane.fireEvent(key.copyFor(pane, pane));
            }
        });
        return dialog;
    }

    /** The usable height of the shortest screen that the window touches. */
    private double screenHeight() {
        return Screen.getScreensForRectangle(owner.getX(), owner.getY(), owner.getWidth(), owner.getHeight()).stream()
                .mapToDouble(screen -> screen.getVisualBounds().getHeight())
                .min()
                .orElse(Screen.getPrimary().getVisualBounds().getHeight());
    }
}
