package keywright.app.canvas;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.DragEvent;
import javafx.scene.layout.VBox;
import keywright.app.model.EntityCommands;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Theme;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.data.model.Entity;
import keywright.design.diagram.ModelDiagram;
import keywright.design.diagram.PlacedCard;
import keywright.design.edits.EntityDesign;
import keywright.design.project.Position;
import keywright.workspace.FileKind;
import org.jspecify.annotations.Nullable;

/** The canvas of entities, with its palette and its actions. */
public final class EntityDesigner implements WindowPane {
    private final DiagramCanvas canvas;
    private final GestureContext surface;
    private final EntityCommands commands;
    private final Action add;
    private final Node palette;

    public EntityDesigner(
            Workbench workbench, Dialogs dialogs, EntityCommands commands, ObservableValue<Boolean> onShow) {
        this.commands = commands;
        canvas = new DiagramCanvas(
                "Model canvas",
                new CanvasModel(workbench, new ModelDiagram()::sketch, onShow),
                ModelDiagram::arranged,
                dialogs);
        surface = canvas.surface();
        add = Action.of(MenuSection.DESIGN_ADD, "Add entity", () -> addEntity(null))
                .withShortcut("Shortcut+Shift+T");
        palette = buildPalette();
        Node invitation = Labels.emptyState(
                "Describe your application",
                "Add an entity for each kind of thing that it stores, such as a user or a message, and say how many "
                        + "there are. Or drop a CQL schema or a data file on the window.",
                add.button());
        canvas.start(
                invitation, List.of(), (card, start) -> new EntityDrag(surface, commands, card, start), this::menuFor);
        takeDroppedFiles(surface.view());
    }

    @Override
    public Node root() {
        return canvas.root();
    }

    public Node palette() {
        return palette;
    }

    @Override
    public List<Action> actions() {
        return Stream.concat(Stream.of(add), canvas.actions().stream()).toList();
    }

    @Override
    public void close() {
        canvas.close();
    }

    private Node buildPalette() {
        Drags drags = canvas.drags();
        Button entity = drags.source(
                "Entity",
                "A kind of thing that the application stores.",
                () -> new NewEntityDrag(surface, this::addEntity));
        entity.setOnAction(event -> add.run());
        Button file = drags.source(
                "Data file",
                "Drop it on an entity to measure that from a file, or beside them to make an entity of a file.",
                () -> new DataFileDrag(surface, commands));
        file.setOnAction(event -> commands.addFromFile());
        VBox all = new VBox(
                Labels.section("Drag onto the canvas"),
                Palette.grid(List.of(entity, file)),
                Labels.hint("Drag an entity onto another that it belongs to, or onto Tables to make a table. "
                        + "Drop a file on one to measure it."));
        all.getStyleClass().add("palette");
        Theme.style(all, Palette.class, "palette.css");
        return all;
    }

    private void addEntity(@Nullable Position position) {
        CanvasModel board = surface.board();
        Entity entity = EntityDesign.fresh(board.project());
        if (surface.workbench().edit(board.pinning(EntityDesign.add(entity, position)))) {
            Item added = new Item.OfEntity(entity.name());
            surface.workbench().select(added);
            surface.names().openForNew(added);
        }
    }

    /** One data file that is dropped on an entity measures it. Anything else is left to the window. */
    private void takeDroppedFiles(DiagramView view) {
        view.setOnDragOver(drag -> surface.mark(targetOf(drag)));
        view.setOnDragExited(drag -> surface.clearAway());
        view.setOnDragDropped(drop -> targetOf(drop).ifPresent(card -> {
            Path file = drop.getDragboard().getFiles().get(0).toPath();
            drop.setDropCompleted(true);
            drop.consume();
            commands.measure(card.card().title(), file);
        }));
    }

    private Optional<PlacedCard> targetOf(DragEvent drag) {
        List<File> files = drag.getDragboard().hasFiles() ? drag.getDragboard().getFiles() : List.of();
        return surface.cardAt(new Point2D(drag.getSceneX(), drag.getSceneY()))
                .filter(card -> files.size() == 1 && FileKind.of(files.get(0).toPath()) == FileKind.DATA);
    }

    private List<List<Action>> menuFor(Optional<Item> target) {
        SelectionActions selecting = canvas.selecting();
        return target.isEmpty()
                ? List.of(List.of(add, selecting.selectAll), canvas.layingOut())
                : List.of(List.of(selecting.rename), commands.actions(), List.of(selecting.delete));
    }
}
