package keywright.app.ui.sentence;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import keywright.app.ui.Labels;
import keywright.app.ui.Visibility;

/** One sentence, and under it the reason why its last entry was refused. */
final class SentenceView extends VBox {
    private final List<Text> words = new ArrayList<>();
    private final List<BlankControl> blanks = new ArrayList<>();

    SentenceView(Sentence first) {
        Label refusal = Labels.paragraph("", "refusal");
        Visibility.showWhile(refusal, refusal.textProperty().isNotEmpty());
        TextFlow flow = new TextFlow(newWords());
        for (Blank blank : first.blanks()) {
            BlankControl control = BlankControl.of(blank, refusal::setText);
            blanks.add(control);
            flow.getChildren().addAll(control.control(), newWords());
        }
        flow.setMinHeight(USE_PREF_SIZE);
        getStyleClass().addAll("sentence", "as-" + first.role().name().toLowerCase(Locale.ROOT));
        getChildren().addAll(flow, refusal);
    }

    /** Shows a sentence that has the same blanks as the first. */
    void show(Sentence sentence) {
        for (int index = 0; index < words.size(); index++) {
            words.get(index).setText(sentence.words().get(index));
        }
        for (int index = 0; index < blanks.size(); index++) {
            blanks.get(index).show(sentence.blanks().get(index));
        }
    }

    private Text newWords() {
        Text text = new Text();
        text.getStyleClass().add("words");
        words.add(text);
        return text;
    }
}
