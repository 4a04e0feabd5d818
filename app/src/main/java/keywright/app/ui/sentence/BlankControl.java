package keywright.app.ui.sentence;

import java.util.Locale;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Control;
import javafx.scene.control.Tooltip;
import keywright.language.diagnostics.Refusal;

/** The control that stands for a blank. */
sealed interface BlankControl permits BlankField, BlankMenu {
    /** A control that tells {@code problems} why an entry was refused, or an empty text once none is. */
    static BlankControl of(Blank blank, Consumer<String> problems) {
        return blank.choices().isEmpty() ? new BlankField(blank, problems) : new BlankMenu(problems);
    }

    Control control();

    void show(Blank blank);

    /** Shows what all blanks have in common. The control's user data is the blank's name, by which it is found. */
    default void describe(Blank blank) {
        Control control = control();
        for (Blank.Look look : Blank.Look.values()) {
            control.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass(look.name().toLowerCase(Locale.ROOT)), look == blank.look());
        }
        control.setUserData(blank.name());
        control.setAccessibleHelp(blank.explanation());
        if (control.getTooltip() == null) {
            Tooltip tooltip = new Tooltip();
            tooltip.textProperty().bind(control.accessibleHelpProperty());
            control.setTooltip(tooltip);
        }
    }

    /** Returns whether the entry was accepted. */
    static boolean attempt(Blank blank, String text, Consumer<String> problems) {
        try {
            problems.accept("");
            blank.enter(text);
            return true;
        } catch (Refusal refusal) {
            problems.accept(refusal.diagnostic().message());
            return false;
        }
    }
}
