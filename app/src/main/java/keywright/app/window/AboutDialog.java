package keywright.app.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import keywright.app.cli.TopCommand;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Labels;

/** The version, what it runs on, and the libraries with their licences. */
final class AboutDialog {
    /** The build writes it from the libraries' poms. */
    private static final String LIBRARIES = "THIRD-PARTY.txt";

    private AboutDialog() {}

    static void show(Dialogs dialogs) {
        String platform = "Java %s (%s), JavaFX %s, %s %s"
                .formatted(
                        System.getProperty("java.version"),
                        System.getProperty("java.vendor"),
                        System.getProperty("javafx.version"),
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"));
        TextArea libraries = Dialogs.readOnly("Libraries and their licences", libraries());
        VBox.setVgrow(libraries, Priority.ALWAYS);
        VBox content = new VBox(
                new Brand("Keywright " + TopCommand.Version.number(), platform),
                Labels.section("Libraries and their licences"),
                libraries);
        content.getStyleClass().add("form");
        Dialog<ButtonType> dialog = dialogs.dialog("About Keywright");

        dialog.getDialogPane().getStyleClass().add("of-long-text");
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialog.show();
    }

    private static String libraries() {
        try (InputStream in = requireNonNull(AboutDialog.class.getResourceAsStream(LIBRARIES), LIBRARIES)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
