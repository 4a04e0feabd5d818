package keywright.app.ui.sentence;

import java.util.List;
import javafx.scene.layout.VBox;
import keywright.app.ui.KeyedChildren;

/** Sentences, one under another. Showing newer ones disturbs neither the focus nor what is being typed. */
public final class SentencePane extends VBox {
    /** What a sentence shares with its newer self: the names of its blanks or, without any, its text. */
    private record Identity(Sentence.Role role, List<String> names) {
        static Identity of(Sentence sentence) {
            return new Identity(
                    sentence.role(),
                    sentence.blanks().isEmpty()
                            ? sentence.words()
                            : sentence.blanks().stream().map(Blank::name).toList());
        }
    }

    private final KeyedChildren<Identity, SentenceView> views = new KeyedChildren<>(this);

    public SentencePane() {
        getStyleClass().add("sentences");
    }

    public void show(List<Sentence> sentences) {
        views.show(sentences, Identity::of, SentenceView::new, SentenceView::show);
    }
}
