package keywright.app.window;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import keywright.app.ui.Action;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Visibility;

/** The strip along the top: the menus, the project's name, command search, and where statements run. */
final class Header extends BorderPane {
    private static final double TOOL_GAP = 8;
    private static final double ROOM_FOR_ALL = 1120;

    Header(List<Action> actions, ObservableValue<String> projectName, Action search, Optional<Node> runOn) {
        getStyleClass().add("window-header");
        setLeft(menuBar(actions));
        Label name = Labels.styled("", "strong");
        name.setId("project-name");
        name.textProperty().bind(projectName);
        setCenter(name);
        BooleanBinding roomy = widthProperty().greaterThanOrEqualTo(ROOM_FOR_ALL);
        Visibility.showWhile(name, roomy);

        Button searchButton = search.button("Find");
        searchButton.textProperty().bind(roomy.map(wide -> wide ? search.label().getValue() : "Find"));
        searchButton.setGraphic(Labels.styled(search.shortcutText(), "muted"));
        searchButton.getStyleClass().add("search-button");
        searchButton.setFocusTraversable(false);
        HBox tools = new HBox(TOOL_GAP, searchButton);
        runOn.ifPresent(tools.getChildren()::add);
        tools.setAlignment(Pos.CENTER);
        setRight(tools);
    }

    private static MenuBar menuBar(List<Action> actions) {
        Map<String, Menu> menus = new LinkedHashMap<>();
        for (MenuSection section : MenuSection.values()) {
            List<MenuItem> items = actions.stream()
                    .filter(action -> action.section() == section)
                    .map(Action::menuItem)
                    .toList();
            if (!items.isEmpty()) {
                append(menus.computeIfAbsent(section.menu(), title -> new Menu(title)), items);
            }
        }
        MenuBar bar = new MenuBar();
        bar.setUseSystemMenuBar(true);
        bar.getMenus().setAll(menus.values());
        return bar;
    }

    private static void append(Menu menu, List<MenuItem> section) {
        if (!menu.getItems().isEmpty()) {
            menu.getItems().add(new SeparatorMenuItem());
        }
        menu.getItems().addAll(section);
    }
}
