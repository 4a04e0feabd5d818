package keywright.app.editor;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/**
 * Tabs with some controls at the far end of their header, which saves the height of a tool bar. A {@link TabPane} is as
 * wide as its content, so here it is the header alone, and each {@link Page} is shown below it.
 */
final class TabsWithTools extends BorderPane {
    /** A tab whose content is shown by a {@link TabsWithTools}. */
    static class Page extends Tab {
        private final ObjectProperty<Node> body = new SimpleObjectProperty<>();

        Page(String title) {
            super(title);
        }

        Page(String title, Node body) {
            this(title);
            this.body.set(body);
        }

        final Node body() {
            return body.get();
        }

        final void setBody(Node shown) {
            body.set(shown);
        }
    }

    TabsWithTools(TabPane pages, Node... controls) {
        HBox tools = new HBox(controls);
        tools.getStyleClass().add("editor-tools");
        tools.setMinWidth(USE_PREF_SIZE);
        pages.setMinWidth(0);
        pages.setPrefWidth(0);
        HBox.setHgrow(pages, Priority.ALWAYS);
        setTop(new HBox(pages, tools));
        setMinSize(0, 0);
        pages.getSelectionModel()
                .selectedItemProperty()
                .flatMap(tab -> ((Page) tab).body)
                .subscribe(body -> {
                    if (body instanceof Region region) {
                        region.setMinSize(0, 0);
                    }
                    setCenter(body);
                });
    }
}
