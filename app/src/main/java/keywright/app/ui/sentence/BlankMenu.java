package keywright.app.ui.sentence;

import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Control;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** A blank whose value is picked from a menu. */
final class BlankMenu extends MenuButton implements BlankControl {
    private final Consumer<String> problems;

    BlankMenu(Consumer<String> problems) {
        this.problems = problems;
        getStyleClass().add("blank");
        setMnemonicParsing(false);
    }

    @Override
    public Control control() {
        return this;
    }

    @Override
    public void show(Blank blank) {
        describe(blank);
        setText(blank.shown());
        pseudoClassStateChanged(
                PseudoClass.getPseudoClass("bare"), blank.shown().isEmpty());
        getItems()
                .setAll(blank.choices().stream()
                        .map(choice -> item(blank, choice))
                        .toList());
    }

    private MenuItem item(Blank blank, String choice) {
        MenuItem item = new MenuItem(choice);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> BlankControl.attempt(blank, choice, problems));
        return item;
    }
}
