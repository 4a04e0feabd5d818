package keywright.app.editor;

import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Popup;
import keywright.app.ui.Background;
import keywright.app.ui.Labels;
import keywright.app.ui.ListViews;
import keywright.app.ui.Theme;
import keywright.text.assist.Completer;
import keywright.text.assist.Completions;
import keywright.text.assist.Suggestion;
import org.jspecify.annotations.Nullable;

/** Offers the words that may stand at the caret, as the user types or when asked. Enter or Tab takes one. */
final class CompletionPopup implements AutoCloseable {
    private static final int MOST_ROWS = 8;
    private static final double ROW_HEIGHT = 24;

    private final CqlArea area;
    private final Supplier<Completer> completer;
    private final Background.Lane lane;
    private final Popup popup = new Popup();
    private final ListView<Suggestion> list = new ListView<>();

    /** What is on offer for the text as it is now. While typing runs ahead of the list, keys go to the text. */
    private Completions offered = Completions.NONE;

    CompletionPopup(CqlArea area, Supplier<Completer> completer, Background background) {
        this.area = area;
        this.completer = completer;
        lane = background.lane("Completing");
        list.getStyleClass().add("completions");
        list.setFocusTraversable(false);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(view -> new SuggestionCell());
        Theme.style(list, CompletionPopup.class, "editor.css");
        popup.getContent().add(list);
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        // A popup that is showing sees each key before its owner does.
        popup.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        area.addEventFilter(KeyEvent.KEY_PRESSED, key -> lane.cancel());
        area.addEventHandler(KeyEvent.KEY_TYPED, this::typed);
        area.onTextChange(change -> {
            offered = Completions.NONE;
            if (popup.isShowing()) {
                offer(false);
            }
        });
    }

    /** Offers everything that may stand at the caret, even before a word is begun. */
    void offerAll() {
        offer(true);
    }

    @Override
    public void close() {
        lane.close();
        popup.hide();
    }

    private void typed(KeyEvent key) {
        boolean inWord = key.getCharacter().matches("[\\p{L}_.]") && !key.isShortcutDown() && !key.isAltDown();
        if (inWord && area.isEditable()) {
            offer(false);
        }
    }

    private void offer(boolean asked) {
        Supplier<String> text = area.textNow();
        int caret = area.getCaretPosition();
        Completer current = completer.get();
        lane.run(job -> current.complete(text.get(), caret), found -> {
            if (caret == area.getCaretPosition() && area.isFocused() && (asked || isWelcome(found, caret))) {
                show(found);
            } else {
                popup.hide();
            }
        });
    }

    /**
     * Whether to open the list without being asked: only in the middle of a name, and not once the name is complete.
     */
    private boolean isWelcome(Completions found, int caret) {
        if (found.suggestions().isEmpty() || found.end() > caret) {
            return false;
        }
        String typed = area.getText(found.start(), caret);
        boolean afterDot = caret > 0 && area.getText(caret - 1, caret).equals(".");
        return (afterDot || !typed.isEmpty())
                && found.suggestions().stream().noneMatch(word -> word.text().equalsIgnoreCase(typed));
    }

    private void show(Completions found) {
        offered = found;
        if (found.suggestions().isEmpty()) {
            popup.hide();
            return;
        }
        list.getItems().setAll(found.suggestions());
        list.setPrefHeight(Math.min(MOST_ROWS, found.suggestions().size()) * ROW_HEIGHT + 2);
        ListViews.choose(list, 0);
        if (!popup.isShowing()) {
            area.getCaretBounds().ifPresent(caret -> popup.show(area, caret.getMinX(), caret.getMaxY()));
        }
    }

    private void steer(KeyEvent key) {
        if (key.isShortcutDown() || key.isAltDown()) {
            popup.hide();
            return;
        }
        switch (key.getCode()) {
            case DOWN, UP -> {
                int step = key.getCode() == KeyCode.DOWN ? 1 : -1;
                ListViews.choose(
                        list,
                        Math.floorMod(
                                list.getSelectionModel().getSelectedIndex() + step,
                                list.getItems().size()));
                key.consume();
            }
            case ENTER, TAB -> {
                if (take(list.getSelectionModel().getSelectedItem())) {
                    key.consume();
                }
            }
            case LEFT, RIGHT, HOME, END, PAGE_UP, PAGE_DOWN -> popup.hide();
            default -> {}
        }
    }

    private boolean take(@Nullable Suggestion suggestion) {
        popup.hide();
        boolean current = suggestion != null && offered.suggestions().contains(suggestion);
        if (suggestion != null && current) {
            area.apply(offered.taking(suggestion));
        }
        return current;
    }

    private final class SuggestionCell extends ListCell<Suggestion> {
        private final Label word = Labels.styled("", "mono");
        private final Label detail = new Label();

        SuggestionCell() {
            setGraphic(Labels.row(word, detail));
            setPrefWidth(0);
            setOnMouseClicked(event -> take(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Suggestion suggestion, boolean empty) {
            super.updateItem(suggestion, empty);
            word.setText(suggestion == null ? "" : suggestion.text());
            detail.setText(suggestion == null ? "" : suggestion.detail());
        }
    }
}
