package keywright.app.window;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import keywright.app.ui.Labels;
import keywright.app.ui.Notice;
import keywright.app.ui.Notice.Offer;
import keywright.app.ui.SelectableText;
import keywright.app.ui.Tone;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The latest notices. They stand in the status bar, which grows if they need more room, so they cover nothing. News
 * fades, unless it has the pointer or the focus; errors and offers stay until they are dismissed.
 */
final class NoticeStack extends VBox {
    private static final int MOST_SHOWN = 3;
    private static final Duration TIME_TO_NOTICE = Duration.seconds(4);
    private static final Duration TIME_PER_CHARACTER = Duration.millis(60);

    NoticeStack() {
        getStyleClass().add("notices");
        setMinWidth(0);
        SelectableText.allowIn(this);
    }

    void show(Notice notice) {
        List<Node> cards = getChildren();
        remove(notice);
        cards.removeIf(card -> card.getUserData() instanceof Notice older && fades(older) && older.tone() == Tone.INFO);
        if (cards.size() == MOST_SHOWN) {
            cards.remove(0);
        }
        Node card = card(notice);
        cards.add(card);
        if (fades(notice)) {
            PauseTransition reading = new PauseTransition(
                    TIME_TO_NOTICE.add(TIME_PER_CHARACTER.multiply(notice.text().length())));
            reading.setOnFinished(event -> {
                if (card.isHover() || (isFocused() && cards.contains(card))) {
                    reading.playFromStart();
                } else {
                    cards.remove(card);
                }
            });
            reading.play();
        }
    }

    private static boolean fades(Notice notice) {
        return notice.tone() != Tone.ERROR && notice.offers().isEmpty();
    }

    void remove(Notice notice) {
        getChildren().removeIf(card -> notice.text().equals(card.getAccessibleText()));
    }

    void clear() {
        getChildren().clear();
    }

    private Node card(Notice notice) {
        Label text = Labels.paragraph(notice.text());
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        HBox card = new HBox(notice.tone().icon(), text);
        card.getStyleClass().add("notice");
        card.setAccessibleText(notice.text());
        card.setUserData(notice);
        card.setMaxWidth(USE_PREF_SIZE);
        notice.tone().applyTo(card);
        for (Offer offer : notice.offers()) {
            card.getChildren().add(dismissing(new Button(offer.label()), card, offer.effect()));
        }
        Button dismiss = new Button("", new FontIcon(Feather.X));
        dismiss.setAccessibleText("Dismiss");
        dismiss.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT);
        card.getChildren().add(dismissing(dismiss, card, () -> {}));
        return card;
    }

    private Button dismissing(Button button, Node card, Runnable effect) {
        button.setMinWidth(USE_PREF_SIZE);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> {
            getChildren().remove(card);
            effect.run();
        });
        return button;
    }
}
