package keywright.app.manual;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import keywright.app.ui.Labels;
import keywright.app.ui.ListViews;
import org.jspecify.annotations.Nullable;

/** The contents, with the headings of the open page; or, while words are typed above them, the sections that hold those. */
final class ManualSidebar extends VBox {
    private sealed interface Entry {}

    private record ChapterTitle(String title) implements Entry {}

    private record Destination(ManualPlace place, String title, String styleClass) implements Entry {}

    private record Hit(ManualPage.Section section) implements Entry {}

    private final Manual manual;
    private final Consumer<ManualPlace> open;
    private final TextField typed = new TextField();
    private final ListView<Entry> list = new ListView<>();
    private ManualSearch search = ManualSearch.NONE;
    private ManualPlace shown = ManualPlace.FRONT;

    ManualSidebar(Manual manual, Node tools, Consumer<ManualPlace> open) {
        this.manual = manual;
        this.open = open;
        getStyleClass().add("manual-sidebar");
        typed.setPromptText("Search the manual");
        typed.setAccessibleText("Search the manual");
        typed.textProperty().subscribe((before, words) -> {
            search = new ManualSearch(words);
            fill();
        });
        typed.setOnKeyPressed(this::steer);
        list.setAccessibleText("Contents");
        list.setPlaceholder(Labels.hint("No section has all of these words."));
        list.setCellFactory(view -> new EntryCell());
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                take(list.getSelectionModel().getSelectedItem());
            }
        });
        VBox.setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(tools, typed, list);
    }

    ManualSearch search() {
        return search;
    }

    void focusSearch() {
        typed.requestFocus();
        typed.selectAll();
    }

    void endSearch() {
        typed.clear();
    }

    /** Marks the place that is on show. */
    void follow(ManualPlace place) {
        shown = place;
        if (search.isEmpty()) {
            fill();
        }
    }

    private void steer(KeyEvent key) {
        int chosen = list.getSelectionModel().getSelectedIndex();
        switch (key.getCode()) {
            case ENTER -> take(list.getSelectionModel().getSelectedItem());
            case DOWN -> ListViews.choose(list, Math.min(list.getItems().size() - 1, chosen + 1));
            case UP -> ListViews.choose(list, Math.max(0, chosen - 1));
            default -> {}
        }
    }

    private void take(@Nullable Entry entry) {
        if (entry instanceof Destination destination) {
            open.accept(destination.place());
        } else if (entry instanceof Hit hit) {
            open.accept(hit.section().place());
        }
    }

    private void fill() {
        List<? extends Entry> entries = search.isEmpty()
                ? contents()
                : search.in(manual).stream().map(Hit::new).toList();
        if (!entries.equals(list.getItems())) {
            list.getItems().setAll(entries);
        }
        list.refresh();
        int marked = IntStream.range(0, entries.size())
                .filter(i -> entries.get(i) instanceof Destination at
                        && (at.place().equals(shown) || at.place().equals(new ManualPlace(shown.path(), ""))))
                .max()
                .orElse(0);
        if (!entries.isEmpty()) {
            ListViews.choose(list, marked);
        }
    }

    private List<Entry> contents() {
        List<Entry> entries = new ArrayList<>(List.of(new Destination(ManualPlace.FRONT, "Overview", "page-entry")));
        for (Manual.Chapter chapter : manual.contents()) {
            entries.add(new ChapterTitle(chapter.title()));
            for (PageBlock.Run link : chapter.pages()) {
                ManualPlace page = requireNonNull(link.link());
                entries.add(new Destination(page, link.text(), "page-entry"));
                if (page.path().equals(shown.path())) {
                    manual.page(page)
                            .headings()
                            .filter(heading -> heading.level() == 2)
                            .forEach(heading -> entries.add(new Destination(
                                    new ManualPlace(page.path(), heading.anchor()),
                                    heading.plainText(),
                                    "heading-entry")));
                }
            }
        }
        return entries;
    }

    private Node nodeOf(Entry entry) {
        if (entry instanceof ChapterTitle chapter) {
            return Labels.section(chapter.title());
        }
        if (entry instanceof Destination destination) {
            return Labels.paragraph(destination.title(), destination.styleClass());
        }
        ManualPage.Section section = ((Hit) entry).section();
        TextFlow excerpt = new TextFlow();
        for (String piece : search.split(search.excerpt(section))) {
            Text text = new Text(piece);
            text.getStyleClass().add(excerpt.getChildren().size() % 2 == 1 ? "sought" : "excerpt");
            excerpt.getChildren().add(text);
        }
        String page = section.heading().equals(section.pageTitle()) ? "" : section.pageTitle() + " › ";
        VBox hit = new VBox(Labels.paragraph(page + section.heading(), "strong"), excerpt);
        hit.getStyleClass().add("hit");
        return hit;
    }

    /** A cell asks its graphic for a height without giving a width, so the stylesheet fixes one. */
    private static Node wrapped(Node text) {
        VBox box = new VBox(text);
        box.getStyleClass().add("entry");
        return new Group(box);
    }

    private final class EntryCell extends ListCell<Entry> {
        EntryCell() {
            setPrefWidth(0);
            setOnMouseClicked(click -> take(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setGraphic(entry == null ? null : wrapped(nodeOf(entry)));
            setMouseTransparent(entry instanceof ChapterTitle);
        }
    }
}
