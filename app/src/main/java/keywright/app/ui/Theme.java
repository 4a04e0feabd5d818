package keywright.app.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.PopupWindow;
import javafx.stage.Window;

/** The window's look: AtlantaFX's controls, and Keywright's colours by role, which {@code shared.css} lists. */
public enum Theme {
    LIGHT(new PrimerLight().getUserAgentStylesheetBSS(), "light.css"),
    DARK(new PrimerDark().getUserAgentStylesheetBSS(), "dark.css");

    private final String controls;
    private final String colours;

    Theme(String controls, String colours) {
        this.controls = controls;
        this.colours = colours;
    }

    /** Dialogs and popups follow the scene that owns them. An open popup is shut, since it would lose its colours. */
    public void applyTo(Scene scene) {
        Window.getWindows().stream()
                .filter(PopupWindow.class::isInstance)
                .toList()
                .forEach(Window::hide);
        Application.setUserAgentStylesheet(controls);
        scene.getStylesheets().setAll(locate(Theme.class, colours), locate(Theme.class, "shared.css"));
    }

    /** Gives a pane its own stylesheet, a resource in the package of the given class. */
    public static void style(Parent pane, Class<?> neighbour, String stylesheet) {
        pane.getStylesheets().add(locate(neighbour, stylesheet));
    }

    private static String locate(Class<?> neighbour, String stylesheet) {
        return Objects.requireNonNull(neighbour.getResource(stylesheet), stylesheet)
                .toExternalForm();
    }
}
