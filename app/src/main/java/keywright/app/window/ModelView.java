package keywright.app.window;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import keywright.app.canvas.EntityDesigner;
import keywright.app.model.EntityCommands;
import keywright.app.model.EntityList;
import keywright.app.model.EntityPane;
import keywright.app.model.QuestionsPane;
import keywright.app.ui.Action;
import keywright.app.ui.Item;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.app.window.Dock.Place;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.design.proposal.EntityTable;

/** The view of the model: the entities and the palette on the left, their canvas, and facts and questions on the right. */
final class ModelView implements WindowPane {
    private final Workbench workbench;
    private final PaneGroup parts = new PaneGroup();
    private final EntityPane entity;
    private final Dock facts;
    private final Dock root;

    ModelView(ProjectTools tools) {
        workbench = tools.workbench;
        BooleanProperty onShow = new SimpleBooleanProperty(true);
        EntityCommands commands = new EntityCommands(workbench, tools.dialogs, tools.data);
        EntityDesigner designer = parts.own(new EntityDesigner(workbench, tools.dialogs, commands, onShow));
        parts.offer(commands.actions());
        BorderPane sidebar = new BorderPane(parts.own(new EntityList(workbench)).root());
        sidebar.setBottom(designer.palette());
        sidebar.getStyleClass().add("sidebar");
        entity = parts.own(new EntityPane(workbench, commands));

        Node questions = parts.own(new QuestionsPane(workbench, tools.questions, commands))
                .root();
        Dock inspector = parts.own(new Dock(Place.QUESTIONS, questions, entity.root(), tools.preferences));
        facts = parts.own(new Dock(Place.FACTS, inspector, designer.root(), tools.preferences));
        root = parts.own(new Dock(Place.ENTITIES, sidebar, facts, tools.preferences));

        onShow.bind(root.visibleProperty());
        parts.add(workbench.openRequests().subscribe(item -> {
            if (item instanceof Item.OfEntity named) {
                open(new FactKey(Quantity.COUNT, named.name(), ""));
            } else if (item instanceof Item.OfFact fact) {
                open(fact.key());
            }
        }));
        parts.add(root.visibleProperty().subscribe(this::carrySelection));
        parts.add(workbench.selectionProperty().subscribe((before, after) -> {
            if (root.isVisible() && after.table().isPresent()) {
                carrySelection(true);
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

    private void open(FactKey key) {
        workbench.select(new Item.OfEntity(key.entity()));
        facts.reveal();
        entity.focus(key);
    }

    /** On coming here, a table's selection passes to its entity; on leaving, an entity's passes to its first table. */
    private void carrySelection(boolean shown) {
        workbench.selectedEntity().ifPresent(selected -> {
            if (shown) {
                workbench.select(new Item.OfEntity(selected.name()));
            } else if (workbench.selectedTable().isEmpty()) {
                EntityTable.tablesOf(workbench.project(), selected)
                        .findFirst()
                        .ifPresent(table -> workbench.select(new Item.OfTable(table.id())));
            }
        });
    }
}
