package keywright.app.window;

import java.util.Locale;
import javafx.geometry.Side;
import javafx.scene.Group;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import keywright.app.ui.Action;
import keywright.app.ui.Labels;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The two buttons of a {@link Dock}: the handle that folds its pane away, and the strip that is left in its place. */
final class FoldButtons {
    private FoldButtons() {}

    /** A small button for the middle of the divider. Its owner places it. */
    static Button handle(Action toggle, Side side) {
        Button handle = button(toggle, "fold-handle", side);
        handle.setGraphic(chevronTo(side));
        handle.setManaged(false);
        return handle;
    }

    /** A button as long as the pane was, with its name and shortcut. */
    static Button strip(Action toggle, String title, Side side) {
        HBox words = new HBox(
                new FontIcon(Feather.CHEVRON_UP),
                Labels.styled(title.substring(0, 1).toUpperCase(Locale.ROOT) + title.substring(1), "strip-title"),
                Labels.styled(toggle.shortcutText(), "hint"));
        words.getStyleClass().add("strip-words");
        words.setRotate(side == Side.LEFT ? 90 : side == Side.RIGHT ? -90 : 0);
        Button strip = button(toggle, "fold-strip", side);
        strip.setGraphic(new Group(words));
        strip.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        return strip;
    }

    /** The button never takes the focus, since keyboard users have the shortcut. */
    private static Button button(Action toggle, String style, Side side) {
        Button button = toggle.iconButton();
        button.getStyleClass().setAll(style, "at-" + side.name().toLowerCase(Locale.ROOT));
        button.setFocusTraversable(false);
        return button;
    }

    private static FontIcon chevronTo(Side side) {
        return new FontIcon(
                switch (side) {
                    case LEFT -> Feather.CHEVRON_LEFT;
                    case RIGHT -> Feather.CHEVRON_RIGHT;
                    case TOP -> Feather.CHEVRON_UP;
                    case BOTTOM -> Feather.CHEVRON_DOWN;
                });
    }
}
