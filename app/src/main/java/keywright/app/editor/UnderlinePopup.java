package keywright.app.editor;

import static java.time.Duration.ofMillis;

import java.util.List;
import javafx.animation.PauseTransition;
import javafx.event.ActionEvent;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.util.Duration;
import keywright.analysis.findings.Finding;
import keywright.app.findings.FindingRemark;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Labels;
import keywright.app.ui.SelectableText;
import keywright.app.ui.Theme;
import keywright.text.assist.QuickFix;
import org.fxmisc.richtext.event.MouseOverTextEvent;

/** Says why something is underlined, and offers its fixes, under the mouse or at the caret. */
final class UnderlinePopup {
    private static final int HOVER_MILLIS = 300;
    private static final Duration TIME_TO_REACH = Duration.millis(500);

    private final CqlArea area;
    private final Highlighter highlighter;
    private final Dialogs dialogs;
    private final Popup popup = new Popup();
    private final VBox content = SelectableText.allowIn(new VBox());
    private final PauseTransition leaving = new PauseTransition(TIME_TO_REACH);

    private UnderlinePopup(CqlArea area, Highlighter highlighter, Dialogs dialogs) {
        this.dialogs = dialogs;
        this.area = area;
        this.highlighter = highlighter;
        content.getStyleClass().add("mark-popup");
        Theme.style(content, UnderlinePopup.class, "editor.css");
        popup.getContent().add(content);
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        popup.addEventFilter(KeyEvent.KEY_PRESSED, this::takeFixOnEnter);
        leaving.setOnFinished(event -> hideUnlessInUse());
        content.setOnMouseEntered(event -> leaving.stop());
        content.setOnMouseExited(event -> leaving.playFromStart());
        area.setMouseOverTextDelay(ofMillis(HOVER_MILLIS));
        area.addEventHandler(MouseOverTextEvent.MOUSE_OVER_TEXT_BEGIN, this::hover);
        area.addEventHandler(MouseOverTextEvent.MOUSE_OVER_TEXT_END, event -> leaving.playFromStart());
        area.onTextChange(change -> popup.hide());
    }

    static UnderlinePopup install(CqlArea area, Highlighter highlighter, Dialogs dialogs) {
        return new UnderlinePopup(area, highlighter, dialogs);
    }

    /** Shows the marks on the caret's line, with the focus on the first fix. Returns whether there are any. */
    boolean showAtCaret() {
        List<Underline> marks = highlighter.marksOnLine(area.getCurrentParagraph());
        area.getCaretBounds().ifPresent(caret -> show(marks, caret, true));
        return !marks.isEmpty();
    }

    /** Once its text has been clicked, it stays until a click elsewhere, an edit or Escape. */
    private void hideUnlessInUse() {
        if (!content.equals(popup.getScene().getFocusOwner())) {
            popup.hide();
        }
    }

    private void takeFixOnEnter(KeyEvent key) {
        if (key.getCode() == KeyCode.ENTER
                && popup.getScene().getFocusOwner() instanceof Button fix
                && fix.isFocusTraversable()) {
            key.consume();
            fix.fire();
        }
    }

    private void hover(MouseOverTextEvent event) {
        int offset = event.getCharacterIndex();
        area.getCharacterBoundsOnScreen(offset, Math.min(offset + 1, area.getLength()))
                .ifPresent(character -> show(highlighter.marksTouching(offset, offset), character, false));
    }

    private void show(List<Underline> marks, Bounds below, boolean takeKeys) {
        if (marks.isEmpty()) {
            return;
        }
        leaving.stop();
        popup.getScene().getRoot().requestFocus(); // Text that was clicked earlier would take Delete and Select all.
        content.getChildren()
                .setAll(marks.stream().map(mark -> describe(mark, takeKeys)).toList());
        popup.show(area, below.getMinX(), below.getMaxY());
        Node firstFix = content.lookup(".button");
        if (takeKeys && firstFix != null) {
            firstFix.requestFocus();
        }
    }

    private Node describe(Underline mark, boolean takeKeys) {
        VBox text = new VBox(Labels.paragraph(mark.message()));
        if (!mark.fixes().isEmpty()) {
            FlowPane fixes = new FlowPane();
            mark.fixes().forEach(fix -> fixes.getChildren().add(button(fix, takeKeys)));
            text.getChildren().add(fixes);
        }
        Finding finding = mark.finding();
        if (finding != null) {
            Hyperlink entry = FindingRemark.linkToEntry(finding, dialogs);
            entry.setFocusTraversable(false);
            entry.addEventHandler(ActionEvent.ACTION, event -> popup.hide());
            text.getChildren().add(entry);
        }
        return new HBox(mark.tone().icon(), text);
    }

    private Button button(QuickFix fix, boolean takeKeys) {
        Button button = new Button(fix.label());
        button.setMnemonicParsing(false);
        button.setFocusTraversable(takeKeys);
        button.setOnAction(event -> {
            area.apply(fix.change());
            area.requestFocus();
        });
        return button;
    }
}
