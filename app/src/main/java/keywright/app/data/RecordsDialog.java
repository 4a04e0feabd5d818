package keywright.app.data;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import keywright.app.ui.Background;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FormDialog;
import keywright.app.ui.HelpTopic;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/** Where an entity's records come from: how its file is read, or the recipes that make them. */
final class RecordsDialog {
    private final FormDialog dialog;
    private final LabelledField name = new LabelledField("entity-name", "Name");
    private final SourceForm source;

    /** For an entity that has records. */
    RecordsDialog(FormDialog dialog, Entity entity, Background background, Dialogs dialogs) {
        this.dialog = dialog.about(HelpTopic.DATA);
        DataFile file = entity.file();
        source = file != null
                ? new FileForm(entity, file, background, dialogs.files())
                : new GeneratorForm(entity, requireNonNull(entity.generator()), background, dialogs);
        dialog.field("Entity", name.showing(entity.name()));
    }

    /** Adds a row under the name. */
    RecordsDialog field(String caption, Node control) {
        dialog.field(caption, control);
        return this;
    }

    /** Says why the whole of the records could not be read. */
    RecordsDialog after(String problem) {
        source.sample().expect(problem);
        return this;
    }

    /** Passes on the entity that is accepted, and the columns whose type was changed. */
    void show(BiConsumer<Entity, Map<Identifier, CqlType>> onAccept) {
        dialog.wide(source);
        source.sample().placeIn(dialog);
        dialog.show(
                () -> onAccept.accept(source.entity().withName(name.getText().strip()), source.retyped()));
    }
}
