package keywright.app.manual;

import javafx.beans.binding.Bindings;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import keywright.app.ui.Background;
import org.jspecify.annotations.Nullable;

/** The manual in a window of its own, which can stay open beside the work. Nothing is read until it is first asked for. */
public final class ManualWindow {
    private static final double WIDTH = 1060;
    private static final double HEIGHT = 900;
    private static final double LEAST_WIDTH = 720;
    private static final double LEAST_HEIGHT = 400;
    private static final double SHARE_OF_SCREEN = 0.92;

    private final Stage main;
    private final Background background;
    private @Nullable Stage stage;

    /** The manual takes its theme and its icon from the main window, and closes with it. */
    public ManualWindow(Stage main, Background background) {
        this.main = main;
        this.background = background;
    }

    /** Takes a page's path in the repository, perhaps with an anchor, such as {@code docs/findings.md#hot-partition}. */
    public void show(String entry) {
        if (stage != null) {
            turnTo(stage, entry);
            return;
        }
        background.run("Opening the manual", job -> Manual.packed(), manual -> {
            if (stage == null) {
                stage = build(manual);
            }
            turnTo(stage, entry);
        });
    }

    private void turnTo(Stage window, String entry) {
        // A modal dialog blocks the windows that were open before it, but not one that opens after it.
        if (Window.getWindows().stream().anyMatch(open -> open instanceof Stage dialog && dialog.getOwner() != null)) {
            window.hide();
        }
        window.setIconified(false);
        window.show();
        window.toFront();
        window.requestFocus();
        ((ManualBrowser) window.getScene().getRoot()).turnTo(ManualPlace.of(entry));
    }

    private Stage build(Manual manual) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(
                new ManualBrowser(manual),
                Math.min(WIDTH, SHARE_OF_SCREEN * screen.getWidth()),
                Math.min(HEIGHT, SHARE_OF_SCREEN * screen.getHeight()));
        Bindings.bindContent(scene.getStylesheets(), main.getScene().getStylesheets());
        Stage window = new Stage();
        window.setTitle("Keywright manual");
        window.getIcons().setAll(main.getIcons());
        window.setScene(scene);
        window.setMinWidth(LEAST_WIDTH);
        window.setMinHeight(LEAST_HEIGHT);
        window.setX(screen.getMinX() + (screen.getWidth() - scene.getWidth()) / 2);
        window.setY(screen.getMinY() + (screen.getHeight() - scene.getHeight()) / 4);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                window.hide();
            }
        });
        main.addEventHandler(WindowEvent.WINDOW_HIDDEN, hidden -> window.hide());
        return window;
    }
}
