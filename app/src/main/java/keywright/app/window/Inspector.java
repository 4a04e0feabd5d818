package keywright.app.window;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TabPane.TabClosingPolicy;
import javafx.scene.layout.BorderPane;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Workbench;

/** The tabs about the selection, under its name. */
final class Inspector extends BorderPane implements AutoCloseable {
    private final Workbench workbench;
    private final TabPane tabs = new TabPane();
    private final Subscriptions subscriptions = new Subscriptions();

    Inspector(Workbench workbench, List<Tab> pages) {
        this.workbench = workbench;
        tabs.setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        tabs.getTabs().setAll(pages);
        Label title = Labels.styled("", "pane-title");
        subscriptions.followAll(
                () -> title.setText(selectedName()), workbench.selectionProperty(), workbench.projectProperty());
        setTop(title);
        setCenter(tabs);
        getStyleClass().add("inspector");
    }

    void turnTo(Tab page) {
        tabs.getSelectionModel().select(page);
    }

    @Override
    public void close() {
        subscriptions.close();
    }

    private String selectedName() {
        Item item = workbench.selection().lead().orElse(null);
        if (item instanceof Item.OfKeyspace keyspace) {
            return keyspace.name().text();
        }
        if (item instanceof Item.OfGroup group) {
            return group.name();
        }
        if (item instanceof Item.OfUserType type) {
            return type.name().text();
        }
        if (item instanceof Item.OfQuery query) {
            return query.name();
        }
        if (item instanceof Item.OfEntity entity) {
            return entity.name();
        }
        if (item instanceof Item.OfCluster) {
            return "Cluster";
        }
        return workbench.selectedTable().map(table -> table.name().text()).orElse("Nothing selected");
    }
}
