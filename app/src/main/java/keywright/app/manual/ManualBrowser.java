package keywright.app.manual;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import keywright.app.ui.Action;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Theme;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Shows one page of the manual beside the contents, and remembers the way back. */
final class ManualBrowser extends BorderPane {
    private static final double SHARE_TURNED = 0.9;

    /** A place, and how far its page was scrolled when it was left. */
    private record Visit(ManualPlace place, double scrolled) {}

    private final Manual manual;
    private final ManualSidebar sidebar;
    private final ScrollPane scroll = new ScrollPane();
    private final ObservableList<Visit> behind = FXCollections.observableArrayList();
    private final ObservableList<Visit> ahead = FXCollections.observableArrayList();
    private @Nullable ManualPlace shown;

    ManualBrowser(Manual manual) {
        this.manual = manual;
        setId("manual");
        Theme.style(this, ManualBrowser.class, "manual.css");
        Action back = step("Back", behind, ahead).withShortcut("Alt+Left").withIcon(Feather.ARROW_LEFT);
        Action forward =
                step("Forward", ahead, behind).withShortcut("Alt+Right").withIcon(Feather.ARROW_RIGHT);
        HBox tools = new HBox(back.iconButton(), forward.iconButton(), Labels.styled("Manual", "pane-title"));
        tools.getStyleClass().add("manual-tools");
        sidebar = new ManualSidebar(manual, tools, this::open);
        Action find =
                Action.of(MenuSection.HELP, "Search", sidebar::focusSearch).withShortcut("Shortcut+F");
        addEventFilter(
                KeyEvent.KEY_PRESSED,
                key -> Stream.of(back, forward, find)
                        .filter(action ->
                                Objects.requireNonNull(action.shortcut()).match(key))
                        .forEach(action -> {
                            key.consume();
                            action.run();
                        }));
        scroll.addEventFilter(KeyEvent.KEY_PRESSED, this::turnPage);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setVbarPolicy(ScrollPane.ScrollBarPolicy.ALWAYS);
        setLeft(sidebar);
        setCenter(scroll);
    }

    /** Goes to a place that the window has asked for, and gives its page the focus. */
    void turnTo(ManualPlace place) {
        sidebar.endSearch();
        open(place);
        scroll.requestFocus();
    }

    private void open(ManualPlace place) {
        if (shown != null && !shown.equals(place)) {
            behind.add(new Visit(shown, scroll.getVvalue()));
            ahead.clear();
        }
        PageView page = show(place);
        double hidden = page.getHeight() - scroll.getViewportBounds().getHeight();
        double top = page.heading(place.anchor()).map(Node::getLayoutY).orElse(0.0);
        scroll.setVvalue(hidden > 0 ? Math.min(1, top / hidden) : 0);
    }

    /** JavaFX would have these keys scroll no further than the arrows do. */
    private void turnPage(KeyEvent key) {
        int direction = switch (key.getCode()) {
            case PAGE_DOWN, SPACE -> 1;
            case PAGE_UP -> -1;
            default -> 0;
        };
        double visible = scroll.getViewportBounds().getHeight();
        double hidden = scroll.getContent().getLayoutBounds().getHeight() - visible;
        if (direction != 0 && hidden > 0) {
            key.consume();
            scroll.setVvalue(
                    Math.max(0, Math.min(1, scroll.getVvalue() + direction * SHARE_TURNED * visible / hidden)));
        }
    }

    private Action step(String label, ObservableList<Visit> from, ObservableList<Visit> to) {
        return Action.of(MenuSection.HELP, label, () -> {
                    to.add(new Visit(Objects.requireNonNull(shown), scroll.getVvalue()));
                    Visit visit = from.remove(from.size() - 1);
                    show(visit.place());
                    scroll.setVvalue(visit.scrolled());
                })
                .enabledWhen(Bindings.isNotEmpty(from));
    }

    /** The page is laid out at once, so that its headings can be found. */
    private PageView show(ManualPlace place) {
        shown = place;
        if (scroll.isFocusWithin()) {
            scroll.requestFocus();
        }
        PageView page = new PageView(manual, manual.page(place), sidebar.search(), this::open);
        scroll.setContent(new StackPane(page));
        applyCss();
        layout();
        sidebar.follow(place);
        return page;
    }
}
