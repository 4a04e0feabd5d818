package keywright.app.ui;

import java.util.List;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Dialog;
import javafx.scene.input.InputEvent;
import javafx.stage.Modality;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** Makes up for the faults that JavaFX's dialogs have under Linux's window managers. */
final class LinuxDialogs {
    private LinuxDialogs() {}

    /** Takes a dialog that has its owner and has not been shown, and does nothing on another system. */
    static void mend(Dialog<?> dialog) {
        if (System.getProperty("os.name").equals("Linux")) {
            dialog.yProperty().subscribe((before, y) -> Platform.runLater(() -> keepInReach(dialog)));
            if (dialog.getOwner() instanceof Stage owner && owner.isMaximized()) {
                blockWithoutModality(dialog);
            }
        }
    }

    /** The first dialog may open above the screen's edge, if the window manager is slow to answer. */
    private static void keepInReach(Dialog<?> dialog) {
        if (dialog.isShowing()
                && Screen.getScreensForRectangle(dialog.getX(), dialog.getY(), dialog.getWidth(), 1)
                        .isEmpty()) {
            Rectangle2D screen = Screen.getPrimary().getVisualBounds();
            dialog.setX(screen.getMinX() + Math.max(0, screen.getWidth() - dialog.getWidth()) / 2);
            dialog.setY(screen.getMinY() + Math.max(0, screen.getHeight() - dialog.getHeight()) / 2);
        }
    }

    /** A modal dialog would shrink a maximized window (JDK-8332222, mended in JavaFX 23). */
    private static void blockWithoutModality(Dialog<?> dialog) {
        dialog.initModality(Modality.NONE);
        List<Window> behind =
                Window.getWindows().stream().filter(Stage.class::isInstance).toList();
        EventHandler<Event> block = event -> {
            if (event instanceof InputEvent || event.getEventType() == WindowEvent.WINDOW_CLOSE_REQUEST) {
                event.consume();
            }
        };
        dialog.showingProperty()
                .subscribe((before, showing) -> behind.forEach(window -> {
                    if (showing) {
                        window.addEventFilter(Event.ANY, block);
                    } else {
                        window.removeEventFilter(Event.ANY, block);
                    }
                }));
    }
}
