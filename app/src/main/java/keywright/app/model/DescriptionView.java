package keywright.app.model;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import keywright.app.ui.Labels;
import keywright.app.ui.sentence.Sentence;
import keywright.app.ui.sentence.SentencePane;

/** A description, wrapped over as many lines as it needs. Its blank takes its place while that has the focus. */
final class DescriptionView extends StackPane {
    private final SentencePane editor = new SentencePane();
    private final Label wrapped = Labels.styled("", "description-text");

    DescriptionView() {
        getStyleClass().add("description");
        setAlignment(Pos.TOP_LEFT);
        wrapped.setWrapText(true);
        wrapped.setMinHeight(USE_PREF_SIZE);
        wrapped.visibleProperty()
                .bind(wrapped.textProperty()
                        .isNotEmpty()
                        .and(editor.focusWithinProperty().not()));
        wrapped.setOnMousePressed(press -> {
            // The page around it would take the focus for itself.
            press.consume();
            editor.lookup(".blank").requestFocus();
        });
        editor.opacityProperty().bind(wrapped.visibleProperty().map(reading -> reading ? 0 : 1));
        getChildren().addAll(editor, wrapped);
    }

    /** @param sentence one blank, which holds the description */
    void show(Sentence sentence) {
        editor.show(List.of(sentence));
        wrapped.setText(sentence.blanks().get(0).text());
    }
}
