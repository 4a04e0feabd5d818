package keywright.app.canvas;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.design.diagram.AutoLayout;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.DiagramBuilder;

/** The canvas of tables, with the palette and the actions that go with it. */
public final class Designer implements WindowPane {
    private final DiagramCanvas canvas;
    private final DesignActions design;
    private final ClipboardActions clipboard;
    private final OverviewActions overview;
    private final Palette palette;

    public Designer(Workbench workbench, Dialogs dialogs, ObservableValue<Boolean> onShow) {
        CanvasModel board = new CanvasModel(workbench, new DiagramBuilder()::sketch, onShow);
        // A method reference would load ELK now, and check the signatures of its jars.
        canvas = new DiagramCanvas("Schema canvas", board, diagram -> AutoLayout.of(diagram), dialogs);
        GestureContext surface = canvas.surface();
        design = new DesignActions(surface, dialogs);
        clipboard = new ClipboardActions(board, canvas.selecting());
        overview = new OverviewActions(surface);
        palette = new Palette(surface, canvas.drags(), design);
        Node invitation = Labels.emptyState(
                "Start with a table",
                "Drag one here from the palette, drop a CSV file on the window, or run CREATE TABLE in the editor.",
                design.addTable.button());
        canvas.start(
                invitation,
                List.of(overview.keysOnlySwitch()),
                (card, start) -> new Move(surface, card, start),
                this::menuFor);
    }

    @Override
    public Node root() {
        return canvas.root();
    }

    public ObservableValue<Diagram> diagramProperty() {
        return canvas.surface().board().diagramProperty();
    }

    /** Gives the canvas the keyboard focus. */
    public void focus() {
        canvas.surface().view().requestFocus();
    }

    public Node palette() {
        return palette.root();
    }

    @Override
    public List<Action> actions() {
        return Stream.of(design.all(), clipboard.all(), overview.all(), canvas.actions())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void close() {
        palette.close();
        canvas.close();
    }

    private List<List<Action>> menuFor(Optional<Item> target) {
        SelectionActions selecting = canvas.selecting();
        if (target.isEmpty()) {
            return List.of(
                    design.additions,
                    List.of(clipboard.paste, selecting.selectAll),
                    overview.forAll,
                    canvas.layingOut());
        }
        Item item = target.get();
        if (item instanceof Item.OfGroup) {
            return List.of(List.of(selecting.rename), overview.forSelection, overview.forAll);
        }
        Action properties = Action.of(
                MenuSection.DESIGN_CHANGE,
                "Properties",
                () -> canvas.surface().workbench().openRequests().send(item));
        List<Action> particular = item instanceof Item.OfColumn
                ? design.forColumn
                : item instanceof Item.OfKeyspace ? design.additions : design.forTable;
        return List.of(
                List.of(selecting.rename, properties),
                particular,
                item instanceof Item.OfTable ? overview.forSelection : List.of(),
                clipboard.all(),
                List.of(selecting.delete));
    }
}
