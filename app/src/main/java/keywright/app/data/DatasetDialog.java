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
import keywright.data.dataset.DataFile;
import keywright.data.dataset.Dataset;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/** All that there is to say about a dataset: its name, its records, and the production load. */
final class DatasetDialog {
    private final FormDialog dialog;
    private final LabelledField name = new LabelledField("dataset-name", "Name");
    private final SourceForm source;
    private final LoadForm load;
    private final TabPane tabs;

    DatasetDialog(FormDialog dialog, Dataset dataset, Background background, Dialogs dialogs) {
        this.dialog = dialog;
        DataFile file = dataset.file();
        source = file != null
                ? new FileForm(dataset, file, background, dialogs.files())
                : new GeneratorForm(dataset, requireNonNull(dataset.generator()), background, dialogs);
        load = new LoadForm(dataset);

        source.sample().shown().subscribe(sample -> {
            if (!sample.columns().isEmpty()) {
                load.offerColumns(sample.columns().stream()
                        .map(RecordPreview.Column::name)
                        .toList());
            }
        });
        tabs = new TabPane(new Tab("Records", source), new Tab("Production load", load));
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        dialog.field("Name", name.showing(dataset.name()));
    }

    /** Adds a row under the name. */
    DatasetDialog field(String caption, Node control) {
        dialog.field(caption, control);
        return this;
    }

    /** Says why the whole of the records could not be read. */
    DatasetDialog after(String problem) {
        source.sample().expect(problem);
        return this;
    }

    DatasetDialog atLoad() {
        tabs.getSelectionModel().selectLast();
        return this;
    }

    /** Passes on the dataset that is accepted, and the columns whose type was changed. */
    void show(BiConsumer<Dataset, Map<Identifier, CqlType>> onAccept) {
        source.sample().placeIn(dialog.wide(tabs));
        dialog.show(() -> onAccept.accept(
                load.applyTo(source.dataset()).withName(name.getText().strip()), source.retyped()));
    }
}
