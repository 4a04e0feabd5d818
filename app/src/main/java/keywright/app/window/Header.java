package keywright.app.window;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.BooleanBinding;
import javafx.geometry.Pos;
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

/** The strip along the top: the menus, the switcher of views, command search, and where statements run. */
final class Header extends BorderPane {
    private static final double TOOL_GAP = 8;
    private static final double ROOM_FOR_ALL = 1240;

    Header(Action search, Optional<OpenProject> open) {
        getStyleClass().add("window-header");
        open.ifPresent(project -> setCenter(project.views().switcher()));
        BooleanBinding roomy = widthProperty().greaterThanOrEqualTo(ROOM_FOR_ALL);
        Button searchButton = search.button("Find");
        searchButton.textProperty().bind(roomy.map(wide -> wide ? search.label().getValue() : "Find"));
        Label keys = Labels.styled(search.shortcutText(), "muted");
        searchButton.graphicProperty().bind(roomy.map(wide -> wide ? keys : null));
        searchButton.getStyleClass().add("search-button");
        searchButton.setFocusTraversable(false);
        HBox tools = new HBox(TOOL_GAP, searchButton);
        open.map(OpenProject::runOn).ifPresent(tools.getChildren()::add);
        tools.setAlignment(Pos.CENTER);
        setRight(tools);
    }

    /** Puts these actions in the menus, and gives their shortcuts to the scene, in place of all others. */
    void offer(List<Action> actions) {
        setLeft(null);
        getScene().getAccelerators().clear();
        Map<String, Menu> menus = new LinkedHashMap<>();
        for (MenuSection section : MenuSection.values()) {
            Menu menu = menus.computeIfAbsent(section.menu(), title -> new Menu(withMnemonic(title)));
            List<MenuItem> items = actions.stream()
                    .filter(action -> action.section() == section)
                    .map(Action::menuItem)
                    .toList();
            if (!items.isEmpty()) {
                append(menu, section, items);
            }
        }
        menus.values().removeIf(menu -> menu.getItems().isEmpty());
        MenuBar bar = new MenuBar();
        bar.setUseSystemMenuBar(true);
        bar.getMenus().setAll(menus.values());
        setAlignment(bar, Pos.CENTER_LEFT);
        setLeft(bar);
    }

    boolean hasOpenMenu() {
        return getLeft() instanceof MenuBar bar && bar.getMenus().stream().anyMatch(Menu::isShowing);
    }

    /** Alt and a menu's first letter open it. Data uses A, because Design uses D. */
    private static String withMnemonic(String title) {
        return title.equals(MenuSection.DATA_SETS.menu()) ? "D_ata" : "_" + title;
    }

    private static void append(Menu menu, MenuSection section, List<MenuItem> items) {
        if (!menu.getItems().isEmpty()) {
            menu.getItems().add(new SeparatorMenuItem());
        }
        if (section.submenu().isEmpty()) {
            menu.getItems().addAll(items);
        } else {
            menu.getItems().add(new Menu(section.submenu(), null, items.toArray(MenuItem[]::new)));
        }
    }
}
