package keywright.app.editor;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane.ScrollBarPolicy;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import keywright.text.splice.Splice;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.PlainTextChange;

/** The text of a script. Lines wrap, and a new line keeps the indent of the one before. */
final class CqlArea extends CodeArea {
    private static final String INDENT = "    ";
    private static final PseudoClass FITS = PseudoClass.getPseudoClass("fits");

    CqlArea(String name) {
        setAccessibleText(name);
        setWrapText(true);
        addEventFilter(KeyEvent.KEY_PRESSED, this::indent);
    }

    /** The area with its scroll bar, which is always there: one that came and went would wrap the lines anew. */
    Node scrolled() {
        Node pane = new VirtualizedScrollPane<>(this, ScrollBarPolicy.NEVER, ScrollBarPolicy.ALWAYS);
        Runnable showWhetherItFits = () ->
                pane.pseudoClassStateChanged(FITS, totalHeightEstimateProperty().getOrElse(0.0) <= getViewportHeight());
        totalHeightEstimateProperty().addListener(height -> showWhetherItFits.run());
        heightProperty().subscribe(showWhetherItFits);
        return pane;
    }

    /** Starts afresh with this text: there is nothing before it to undo. */
    void load(String text) {
        replaceText(text);
        getUndoManager().forgetHistory();
        getUndoManager().mark();
        moveTo(0);
        showParagraphAtTop(0);
    }

    /** Starts afresh with a text that is much the same, and stays about where it was. */
    void reload(String text) {
        change(text);
        getUndoManager().forgetHistory();
        getUndoManager().mark();
    }

    /** Makes a change that is an undo step of its own, and leaves the caret after it. */
    void apply(Splice change) {
        getUndoManager().preventMerge();
        replaceText(change.start(), change.end(), change.text());
        getUndoManager().preventMerge();
    }

    /** Becomes this text by the least change, so that the view and the caret stay about where they are. */
    Splice change(String text) {
        Splice difference = Splice.between(getText(), text);
        int caret = getCaretPosition();
        int fromEnd = getLength() - caret;
        apply(difference);
        moveTo(caret >= difference.end() ? getLength() - fromEnd : Math.min(caret, getLength()));
        return difference;
    }

    /** The text as it is now, for another thread to put together. */
    Supplier<String> textNow() {
        return getContent().snapshot()::getText;
    }

    Subscription onTextChange(Consumer<PlainTextChange> listener) {
        return plainTextChanges().subscribe(listener)::unsubscribe;
    }

    private void indent(KeyEvent key) {
        if (key.isShortcutDown() || key.isControlDown() || key.isAltDown() || key.isShiftDown() || !isEditable()) {
            return;
        }
        if (key.getCode() == KeyCode.ENTER) {
            String before = getText(getCurrentParagraph()).substring(0, getCaretColumn());
            replaceSelection("\n"
                    + before.substring(
                            0, before.length() - before.stripLeading().length()));
            requestFollowCaret();
            key.consume();
        } else if (key.getCode() == KeyCode.TAB && getSelection().getLength() == 0) {
            replaceSelection(INDENT);
            key.consume();
        }
    }
}
