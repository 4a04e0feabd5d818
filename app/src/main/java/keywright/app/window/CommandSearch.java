package keywright.app.window;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import keywright.app.ui.Labels;
import keywright.app.ui.ListViews;
import org.jspecify.annotations.Nullable;

/** A box that finds any action, or anything in the project, by the words in its name. */
final class CommandSearch extends VBox {
    /**
     * Something to find.
     *
     * @param detail what it is or where it lives, which is searched too
     */
    record Entry(String name, String detail, Runnable effect) {}

    private final TextField words = new TextField();
    private final ListView<Entry> matches = new ListView<>();
    private List<Entry> entries = List.of();
    private @Nullable Node focusedBefore;

    CommandSearch() {
        getStyleClass().add("command-search");
        setVisible(false);
        setMaxHeight(USE_PREF_SIZE);
        words.setPromptText("A command, table, column, query or entity");
        words.setAccessibleText("Find or run anything");
        words.textProperty().subscribe(this::filter);
        words.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        matches.setFocusTraversable(false);
        matches.setPlaceholder(Labels.hint("Nothing has that name."));
        matches.setCellFactory(list -> new EntryCell());
        focusWithinProperty().subscribe((before, focused) -> setVisible(focused));
    }

    void open(List<Entry> found) {
        entries = found;
        if (getChildren().isEmpty()) {
            // Built on first use, since JavaFX styles hidden controls too, which would delay the first frame.
            getChildren().addAll(words, matches);
        }
        if (!isVisible()) {
            focusedBefore = getScene().getFocusOwner();
        }
        words.clear();
        filter();
        setVisible(true);
        words.requestFocus();
    }

    private void filter() {
        String typed = lowerCase(words.getText().strip());
        List<String> wanted = Arrays.asList(typed.split("\\s+", -1));
        matches.getItems()
                .setAll(entries.stream()
                        .filter(entry -> wanted.stream().allMatch(lowerCase(entry.name + " " + entry.detail)::contains))
                        .sorted(Comparator.comparingInt(entry -> rank(lowerCase(entry.name), typed)))
                        .toList());
        choose(0);
    }

    private static int rank(String name, String typed) {
        if (name.equals(typed)) {
            return 0;
        }
        if (name.startsWith(typed)) {
            return 1;
        }
        return name.contains(typed) ? 2 : 3;
    }

    private static String lowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    private void steer(KeyEvent key) {
        int chosen = matches.getSelectionModel().getSelectedIndex();
        switch (key.getCode()) {
            case DOWN -> choose(chosen + 1);
            case UP -> choose(chosen - 1);
            case ENTER -> take(matches.getSelectionModel().getSelectedItem());
            case ESCAPE -> dismiss();
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void choose(int index) {
        if (index >= 0 && index < matches.getItems().size()) {
            ListViews.choose(matches, index);
        }
    }

    private void take(@Nullable Entry entry) {
        if (entry != null) {
            dismiss();
            entry.effect.run();
        }
    }

    private void dismiss() {
        if (focusedBefore != null) {
            focusedBefore.requestFocus();
        }
        setVisible(false);
    }

    /** Closes the box, and drops its references to the project that it last searched. */
    void forget() {
        setVisible(false);
        focusedBefore = null;
        entries = List.of();
        matches.getItems().clear();
    }

    private final class EntryCell extends ListCell<Entry> {
        EntryCell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> take(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setGraphic(entry == null ? null : Labels.row(new Label(entry.name), entry.detail));
        }
    }
}
