package keywright.app.ui;

import atlantafx.base.theme.Styles;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Something that the user can ask for, declared once for menus, buttons and command search.
 *
 * <p>Its shortcut works throughout the window, unless the focused control uses that key itself.
 */
public record Action(
        MenuSection section,
        ObservableValue<String> label,
        @Nullable KeyCombination shortcut,
        @Nullable Ikon icon,
        ObservableValue<Boolean> enabled,
        Runnable effect) {

    /** The label is in sentence case, and ends in an ellipsis if a dialog follows. */
    public static Action of(MenuSection section, String label, Runnable effect) {
        return new Action(
                section, new SimpleStringProperty(label), null, null, new SimpleBooleanProperty(true), effect);
    }

    /** With keys such as {@code Shortcut+Shift+S}, where Shortcut is Command on macOS and Ctrl elsewhere. */
    public Action withShortcut(String keys) {
        return new Action(section, label, KeyCombination.valueOf(keys), icon, enabled, effect);
    }

    public Action withIcon(Ikon newIcon) {
        return new Action(section, label, shortcut, newIcon, enabled, effect);
    }

    public Action withLabel(ObservableValue<String> changingLabel) {
        return new Action(section, changingLabel, shortcut, icon, enabled, effect);
    }

    public Action enabledWhen(ObservableValue<Boolean> condition) {
        return new Action(section, label, shortcut, icon, condition, effect);
    }

    /** Has its effect, if it is enabled. */
    public void run() {
        if (enabled.getValue()) {
            effect.run();
        }
    }

    /** The shortcut as this platform writes it, or nothing. */
    public String shortcutText() {
        return shortcut == null ? "" : shortcut.getDisplayText();
    }

    public MenuItem menuItem() {
        MenuItem item = new MenuItem();
        item.setMnemonicParsing(false);
        item.textProperty().bind(label);
        item.setAccelerator(shortcut);
        item.disableProperty().bind(enabled.map(on -> !on));
        item.setOnAction(event -> run());
        return item;
    }

    /** A button with the label, and the icon if there is one. */
    public Button button() {
        Button button = bareButton();
        button.textProperty().bind(label);
        button.setMinWidth(Button.USE_PREF_SIZE);
        return button;
    }

    /** A button with a word of its own, where the label would be too long. */
    public Button button(String word) {
        Button button = bareButton();
        button.setText(word);
        button.setMinWidth(Button.USE_PREF_SIZE);
        return button;
    }

    /** Makes a button take no room while it cannot be used. */
    public static Button hiddenWhileDisabled(Button button) {
        Visibility.showWhile(button, button.disableProperty().not());
        return button;
    }

    /** A flat button with the icon alone; the label is its tooltip and its accessible name. */
    public Button iconButton() {
        Button button = bareButton();
        button.accessibleTextProperty().bind(label);
        button.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT);
        return button;
    }

    private Button bareButton() {
        Button button = new Button("", icon == null ? null : new FontIcon(icon));
        button.setMnemonicParsing(false);
        button.disableProperty().bind(enabled.map(on -> !on));
        button.setOnAction(event -> run());
        Tooltips.attach(button, label.map(text -> shortcut == null ? text : text + " (" + shortcutText() + ")"));
        return button;
    }
}
