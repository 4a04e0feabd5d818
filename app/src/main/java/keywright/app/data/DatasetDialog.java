package keywright.app.data;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import keywright.app.ui.Background;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FormDialog;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.data.model.Generator;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** All that there is to say about a dataset: its name, its records, and the production load. */
final class DatasetDialog {
    private final FormDialog dialog;
    private final LabelledField name = new LabelledField("dataset-name", "Name");
    private final Entity original;
    /** Null for an entity that has no records. */
    private final @Nullable SourceForm source;

    private final LoadForm load;
    private final TabPane tabs;

    DatasetDialog(FormDialog dialog, Entity entity, Background background, Dialogs dialogs) {
        this.dialog = dialog;
        original = entity;
        DataFile file = entity.file();
        Generator generator = entity.generator();
        source = file != null
                ? new FileForm(entity, file, background, dialogs.files())
                : generator == null ? null : new GeneratorForm(entity, generator, background, dialogs);
        load = new LoadForm(entity);
        tabs = new TabPane(new Tab("Production load", load));
        if (source != null) {
            source.sample().shown().subscribe(sample -> {
                if (!sample.columns().isEmpty()) {
                    load.offerColumns(sample.columns().stream()
                            .map(RecordPreview.Column::name)
                            .toList());
                }
            });
            tabs.getTabs().add(0, new Tab("Records", source));
            tabs.getSelectionModel().selectFirst();
        }
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        dialog.field("Name", name.showing(entity.name()));
    }

    /** Adds a row under the name. */
    DatasetDialog field(String caption, Node control) {
        dialog.field(caption, control);
        return this;
    }

    /** Says why the whole of the records could not be read. */
    DatasetDialog after(String problem) {
        requireNonNull(source).sample().expect(problem);
        return this;
    }

    DatasetDialog atLoad() {
        tabs.getSelectionModel().selectLast();
        return this;
    }

    /** Passes on the dataset that is accepted, and the columns whose type was changed. */
    void show(BiConsumer<Entity, Map<Identifier, CqlType>> onAccept) {
        dialog.wide(tabs);
        if (source != null) {
            source.sample().placeIn(dialog);
        }
        dialog.show(() -> onAccept.accept(
                load.applyTo(source == null ? original : source.entity())
                        .withName(name.getText().strip()),
                source == null ? Map.of() : source.retyped()));
    }
}
