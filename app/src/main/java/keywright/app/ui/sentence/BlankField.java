package keywright.app.ui.sentence;

import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.VPos;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Text;

/**
 * A blank that is typed in, as wide as its text. Enter, or leaving it, takes the text; Escape drops it. A text that is too
 * long for one line is shown wrapped until the blank has the focus.
 */
final class BlankField extends TextField implements BlankControl {
    private static final double CARET_ROOM = 3;
    private static final double NARROWEST = 12;
    private static final double WIDEST = 280;

    private static final PseudoClass WRAPPED = PseudoClass.getPseudoClass("wrapped");

    private final Text wrapped = new Text();
    private final Consumer<String> problems;
    private Blank blank;

    BlankField(Blank first, Consumer<String> problems) {
        super(first.text());
        blank = first;
        this.problems = problems;
        getStyleClass().add("blank");
        wrapped.getStyleClass().add("wrapped-text");
        wrapped.setManaged(false);
        wrapped.setMouseTransparent(true);
        wrapped.setTextOrigin(VPos.TOP);
        wrapped.fontProperty().bind(fontProperty());
        wrapped.textProperty().bind(textProperty());
        getChildren().add(wrapped);
        Stream.of(textProperty(), fontProperty(), maxWidthProperty(), focusedProperty())
                .forEach(property -> property.subscribe(this::fitText));
        fitText();
        addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            if (!isFocused()) {
                press.consume();
                requestFocus();
                selectAll();
            }
        });
        focusedProperty().subscribe((before, focused) -> {
            if (!focused
                    && isEdited()
                    && getScene() != null
                    && !equals(getScene().getFocusOwner())) {
                commit();
                setText(blank.text());
            }
        });
    }

    @Override
    public Control control() {
        return this;
    }

    @Override
    public void show(Blank next) {
        boolean outdated = !isEdited() && !next.text().equals(getText());
        blank = next;
        describe(next);
        setPromptText(next.prompt());
        if (outdated) {
            revert();
        }
    }

    @Override
    protected double computePrefWidth(double height) {
        double width =
                Math.max(NARROWEST, Math.min(widthOf(getText().isEmpty() ? blank.prompt() : getText()), widest()));
        return snappedLeftInset() + Math.ceil(width) + CARET_ROOM + snappedRightInset();
    }

    @Override
    protected double computePrefHeight(double width) {
        return wrapped.getWrappingWidth() > 0
                ? snappedTopInset() + Math.ceil(wrapped.getLayoutBounds().getHeight()) + snappedBottomInset()
                : super.computePrefHeight(width);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        wrapped.relocate(snappedLeftInset(), snappedTopInset());
    }

    private void fitText() {
        boolean tooLong = widthOf(getText()) > widest();
        wrapped.setWrappingWidth(tooLong ? widest() : 0);
        wrapped.setVisible(tooLong && !isFocused());
        pseudoClassStateChanged(WRAPPED, wrapped.isVisible());
        requestLayout();
    }

    private double widthOf(String text) {
        Text measure = new Text(text);
        measure.setFont(getFont());
        return measure.getLayoutBounds().getWidth();
    }

    private double widest() {
        return Math.max(WIDEST, getMaxWidth());
    }

    private boolean isEdited() {
        return !getText().equals(blank.text());
    }

    private void keyPressed(KeyEvent key) {
        if (key.getCode() == KeyCode.ENTER) {
            key.consume();
            boolean confirms = blank.look() == Blank.Look.ASSUMED && !getText().isEmpty();
            if ((isEdited() || confirms) && commit()) {
                revert();
            }
        } else if (key.getCode() == KeyCode.ESCAPE) {
            problems.accept("");
            if (isEdited()) {
                key.consume();
                revert();
            }
        } else if (key.getCode() == KeyCode.Z && key.isShortcutDown() && !isEdited()) {
            // With no typing to take back, Undo and Redo are the window's.
            key.consume();
            getScene().getAccelerators().entrySet().stream()
                    .filter(shortcut -> shortcut.getKey().match(key))
                    .findFirst()
                    .ifPresent(shortcut -> shortcut.getValue().run());
        }
    }

    private boolean commit() {
        return BlankControl.attempt(blank, getText(), problems);
    }

    private void revert() {
        setText(blank.text());
        if (isFocused()) {
            selectAll();
        }
    }
}
