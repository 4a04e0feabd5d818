package keywright.app.data;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.WindowEvent;
import keywright.app.ui.Background;
import keywright.app.ui.FormDialog;
import keywright.app.ui.Labels;
import keywright.app.ui.Theme;
import keywright.app.ui.Tone;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.Refusal;
import keywright.storage.StorageException;
import org.jspecify.annotations.Nullable;

/** A grid of sample records that is made again in the background whenever a form changes, and what is wrong with them. */
final class RecordPreviewView extends VBox {
    private static final int MOST_MESSAGES = 3;
    private static final int MOST_COLUMNS = 100;
    private static final int HEADING_MARGIN = 20;
    private static final PseudoClass UNSET = PseudoClass.getPseudoClass("unset");

    /** A message names the flag of the command line, for which the form has a field. */
    private static final Pattern FLAG = Pattern.compile(" \\(--[^)]*\\)");

    private final TableView<Integer> grid = new TableView<>();
    private final VBox messages = new VBox();
    private final Background.Lane lane;
    private final Function<RecordPreview.Column, Node> typeView;
    private int watched = -1;
    private List<String> knownProblems = List.of();

    /** @param typeView what stands for a column's type, under its name */
    RecordPreviewView(Background background, Function<RecordPreview.Column, Node> typeView) {
        this.typeView = typeView;
        lane = background.lane("Previewing records");
        getStyleClass().add("sample");
        grid.getStyleClass().addAll(Styles.DENSE, Styles.BORDERED);
        grid.setAccessibleText("The first records");
        grid.setPlaceholder(Labels.styled("No records to show. They come from a data file or a generator.", "muted"));
        messages.getStyleClass().add("messages");
        setVgrow(grid, Priority.ALWAYS);
        getChildren().addAll(grid, messages);
    }

    RecordPreviewView(Background background) {
        this(background, column -> Labels.styled(column.type().toString(), "hint"));
    }

    /** Reads a form now, and samples what it says in the background. A form that is refused keeps the last records. */
    <T> void refresh(Supplier<T> form, Function<T, RecordPreview> sampling) {
        try {
            T settings = form.get();
            lane.run(job -> sampling.apply(settings), this::show);
        } catch (Refusal | StorageException refused) {
            lane.cancel();
            messages.getChildren().setAll(message(Tone.ERROR, String.valueOf(refused.getMessage())));
        }
    }

    private void show(RecordPreview sample) {
        int rows = sample.columns().stream()
                .mapToInt(column -> column.cells().size())
                .max()
                .orElse(0);
        grid.getItems().setAll(IntStream.range(0, rows).boxed().toList());
        grid.getColumns()
                .setAll(sample.columns().stream()
                        .limit(MOST_COLUMNS)
                        .map(this::column)
                        .toList());
        messages.getChildren().clear();
        add(Tone.ERROR, sample.problems().isEmpty() ? knownProblems : sample.problems());
        knownProblems = List.of();
        if (sample.columns().size() > MOST_COLUMNS) {
            add(Tone.INFO, List.of("Only the first " + MOST_COLUMNS + " columns are shown."));
        }
        add(Tone.INFO, sample.notes());
        if (sample.records() > 0) {
            messages.getChildren()
                    .add(Labels.hint(
                            "The figures are those of a sample of " + Amounts.count(sample.records(), "record") + "."));
        }
        scrollToWatched();
    }

    /** Shows a problem with the next sample, which may end before the record that has it. */
    void expect(String problem) {
        knownProblems = List.of(problem);
    }

    /** Keeps the column at a place in view, as the one that is being edited. */
    void watch(int place) {
        watched = place;
        scrollToWatched();
    }

    private void scrollToWatched() {
        if (watched >= 0 && watched < grid.getColumns().size()) {
            grid.applyCss();
            grid.layout();
            grid.scrollToColumnIndex(watched);
        }
    }

    private void add(Tone tone, List<String> texts) {
        texts.stream()
                .limit(Math.max(0, MOST_MESSAGES - messages.getChildren().size()))
                .forEach(text -> messages.getChildren().add(message(tone, text)));
    }

    private static Node message(Tone tone, String text) {
        HBox message = new HBox(tone.icon(), Labels.paragraph(FLAG.matcher(text).replaceAll("")));
        message.getStyleClass().add("message");
        return message;
    }

    private TableColumn<Integer, Optional<String>> column(RecordPreview.Column source) {
        VBox heading = new VBox(
                Labels.styled(source.name().text(), "strong"),
                typeView.apply(source),
                Labels.styled(source.spread(), "hint"));
        heading.getStyleClass().add("heading");
        TableColumn<Integer, Optional<String>> column = new TableColumn<>();
        column.setGraphic(heading);
        heading.setMinWidth(USE_PREF_SIZE);
        heading.setMaxWidth(USE_PREF_SIZE);
        column.minWidthProperty().bind(heading.widthProperty().add(HEADING_MARGIN));
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(
                row -> new ReadOnlyObjectWrapper<>(source.cells().get(row.getValue())));
        column.setCellFactory(parent -> new ValueCell());
        return column;
    }

    private static final class ValueCell extends TableCell<Integer, Optional<String>> {
        @Override
        @SuppressWarnings({"NullableOptional", "OptionalNotPresent"
        }) // JavaFX passes null for a cell below the last row.
        protected void updateItem(@Nullable Optional<String> value, boolean empty) {
            super.updateItem(value, empty);
            setText(value == null ? null : value.orElse("unset"));
            pseudoClassStateChanged(UNSET, value != null && value.isEmpty());
        }
    }

    /** Styles a dialog for holding this view, and stops the view's work when it is hidden. */
    void placeIn(FormDialog dialog) {
        Theme.style(dialog.pane(), RecordPreviewView.class, "data.css");
        dialog.pane().getStyleClass().add("data-dialog");
        dialog.pane().getScene().getWindow().addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> lane.close());
    }
}
