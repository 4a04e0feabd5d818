package keywright.app.data;

import java.util.Map;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import keywright.data.model.Entity;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/** The part of a dataset's form that says where its records come from: some settings, above the records that they give. */
abstract sealed class SourceForm extends VBox permits FileForm, GeneratorForm {
    abstract RecordPreviewView sample();

    /** The dataset as the form now has it, or a {@link keywright.language.diagnostics.Refusal}. */
    abstract Entity entity();

    /** The columns whose type the user has changed, which the tables that draw on them follow. */
    abstract Map<Identifier, CqlType> retyped();

    /** Lays the form out, and shows its first records. */
    final void begin(Node... settings) {
        getStyleClass().add("source");
        getChildren().addAll(settings);
        getChildren().add(sample());
        setVgrow(sample(), Priority.ALWAYS);
        refresh();
    }

    final void refresh() {
        sample().refresh(this::entity, RecordPreview::of);
    }
}
