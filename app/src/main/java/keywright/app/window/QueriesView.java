package keywright.app.window;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import keywright.app.queries.QueryDetail;
import keywright.app.queries.QueryList;
import keywright.app.ui.Action;
import keywright.app.ui.Item;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;

/** The view of the queries: their list above, and the selected one's editor and findings below. */
final class QueriesView implements WindowPane {
    private final PaneGroup parts = new PaneGroup();
    private final Dock root;

    QueriesView(ProjectTools tools) {
        Workbench workbench = tools.workbench;
        BooleanProperty onShow = new SimpleBooleanProperty(true);
        QueryList list = parts.own(new QueryList(workbench, tools.reading, onShow));
        QueryDetail detail = parts.own(new QueryDetail(workbench, tools.dialogs, tools.clusters.liveProperty(), list));
        Dock findings =
                parts.own(new Dock(Dock.Place.QUERY_FINDINGS, detail.findings(), detail.root(), tools.preferences));
        root = parts.own(new Dock(Dock.Place.QUERY, findings, list.root(), tools.preferences));
        onShow.bind(root.visibleProperty());
        parts.add(workbench.openRequests().subscribe(item -> {
            if (item instanceof Item.OfQuery && root.isVisible()) {
                workbench.select(item);
                root.reveal();
                detail.focus();
            }
        }));
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public List<Action> actions() {
        return parts.actions();
    }

    @Override
    public void close() {
        parts.close();
    }
}
