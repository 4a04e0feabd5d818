package keywright.app.editor;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import keywright.app.ui.Action;
import keywright.app.ui.ClipboardText;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The schema as CQL, in which what is typed can be applied to the design. Its editor is built when it is first shown. */
public final class SchemaPane implements WindowPane {
    private final Workbench workbench;
    private final Dialogs dialogs;
    private final BooleanProperty typedIn = new SimpleBooleanProperty();
    private final Action apply;
    private final Action revert;
    private final Action copy;
    private @Nullable SchemaEditor editor;

    public SchemaPane(Workbench workbench, Dialogs dialogs) {
        this.dialogs = dialogs;
        this.workbench = workbench;
        apply = Action.of(MenuSection.DESIGN_CQL, "Apply the schema's CQL", () -> editor().apply())
                .enabledWhen(typedIn);
        revert = Action.of(MenuSection.DESIGN_CQL, "Revert the schema's CQL", () -> editor().revert())
                .withIcon(Feather.ROTATE_CCW)
                .enabledWhen(typedIn);
        copy = Action.of(MenuSection.DESIGN_CQL, "Copy the schema's CQL", this::copy)
                .withIcon(Feather.COPY);
    }

    /** What was typed and never applied, so that it can be kept. */
    public Optional<Draft> draft() {
        return typedIn.get() ? Optional.of(new Draft("Unapplied schema", null, editor().text())) : Optional.empty();
    }

    @Override
    public Node root() {
        return editor().root();
    }

    @Override
    public List<Action> actions() {
        return List.of(apply, revert, copy);
    }

    @Override
    public void close() {
        if (editor != null) {
            editor.close();
        }
    }

    private SchemaEditor editor() {
        if (editor == null) {
            editor = new SchemaEditor(workbench, dialogs, typedIn, apply, bar());
        }
        return editor;
    }

    private Node bar() {
        Button applyButton = apply.button("Apply");
        applyButton.getStyleClass().add(Styles.ACCENT);
        HBox bar = Labels.row(new Label("Schema (CQL)"), "");
        bar.getChildren()
                .addAll(
                        Action.hiddenWhileDisabled(revert.iconButton()),
                        Action.hiddenWhileDisabled(applyButton),
                        copy.iconButton());
        bar.getStyleClass().setAll("pane-bar");
        return bar;
    }

    private void copy() {
        ClipboardText.put(
                typedIn.get()
                        ? editor().text()
                        : SchemaText.of(workbench.project().schema()).text());
        workbench.notices().show(Notice.info("The schema's CQL is on the clipboard."));
    }
}
