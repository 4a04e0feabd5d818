package keywright.app.canvas;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.SelectedItems;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import org.jspecify.annotations.Nullable;

/** The canvas, with the palette and the actions that go with it. */
public final class Designer implements WindowPane {
    private final Subscriptions subscriptions = new Subscriptions();
    private final DiagramView view = new DiagramView();
    private final StackPane root = new StackPane();
    private final ContextMenu menu = new ContextMenu();
    private final CanvasModel board;
    private final GestureContext surface;
    private final Drags drags;
    private final DesignActions design;
    private final ClipboardActions clipboard;
    private final ViewActions viewing;
    private final Exports exports;
    private final Palette palette;

    /** Until the user touches the canvas, the diagram is kept fitted to it. */
    private boolean keepsFitted = true;

    public Designer(Workbench workbench, Dialogs dialogs) {
        board = new CanvasModel(workbench);
        Overlay overlay = new Overlay(view);
        surface = new GestureContext(
                board,
                view,
                overlay,
                new NameEditor(board, view, overlay),
                new DropPreviewer(workbench, overlay, view),
                dialogs);
        drags = new Drags(view, surface::clearAway);
        design = new DesignActions(surface, dialogs);
        clipboard = new ClipboardActions(board, view);
        viewing = new ViewActions(board, view.viewport());
        exports = new Exports(board, view, dialogs.files());
        palette = new Palette(surface, drags, design);
        layOut();
        listen(workbench);
    }

    @Override
    public Node root() {
        return root;
    }

    public Node palette() {
        return palette.root();
    }

    @Override
    public List<Action> actions() {
        return Stream.of(design.all(), clipboard.all(), viewing.all(), exports.all())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void close() {
        drags.cancel();
        surface.clearAway();
        subscriptions.close();
        palette.close();
        board.close();
    }

    private void layOut() {
        Node invitation = Labels.emptyState(
                "Start with a table",
                "Drag one here from the palette, drop a CSV file on the window, or run CREATE TABLE in the editor.",
                design.addTable.button());
        invitation.setPickOnBounds(false);
        invitation
                .visibleProperty()
                .bind(board.diagramProperty().map(diagram -> diagram.bounds().isEmpty()));
        Region bar = viewing.bar();
        view.viewport().avoid(bar);
        StackPane.setAlignment(bar, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(bar, new Insets(10));
        root.getChildren().addAll(view, invitation, bar, surface.names().root());
        root.getStyleClass().add("designer");
        root.setMinSize(0, 0);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(root.widthProperty());
        clip.heightProperty().bind(root.heightProperty());
        root.setClip(clip);
        Theme.style(root, Designer.class, "canvas.css");
        view.setAccessibleRoleDescription("Schema canvas");
        view.setAccessibleHelp(
                "Arrow keys choose a card or a column, and with Alt move it. Enter shows its properties.");
    }

    private void listen(Workbench workbench) {
        CanvasMouse mouse = new CanvasMouse(surface, drags);
        mouse.install();
        view.setOnKeyPressed(new CanvasKeys(surface, clipboard::delete)::pressed);
        view.setOnContextMenuRequested(this::showMenu);
        view.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            menu.hide();
            keepsFitted = false;
        });
        subscriptions.add(mouse::forgetHover);
        subscriptions.add(workbench.projectProperty().subscribe((before, after) -> {
            drags.cancel();
            mouse.forgetHover();
            surface.previewer().cancel();
            surface.overlay().clear();
        }));
        subscriptions.follow(board.diagramProperty(), diagram -> {
            if (!drags.isRunning()) {
                view.show(diagram, List.of());
            }
            surface.names().place();
            keepsFitted = diagram.bounds().isEmpty() || (keepsFitted && !view.isFocused());
        });
        subscriptions.follow(workbench.selectionProperty(), this::showSelection);
        subscriptions.followAll(this::describeSelection, workbench.selectionProperty(), board.diagramProperty());
        subscriptions.follow(view.viewport().stateProperty(), state -> {
            keepsFitted = board.diagram().bounds().isEmpty();
            surface.names().place();
            mouse.forgetHover();
        });
        subscriptions.followAll(this::keepFitted, view.layoutBoundsProperty(), board.diagramProperty());
        keepsFitted = true;
    }

    private void keepFitted() {
        if (keepsFitted && view.getWidth() > 0 && !drags.isRunning()) {
            board.diagram().bounds().ifPresent(view.viewport()::fitReadably);
            keepsFitted = true;
        }
    }

    private void showSelection(SelectedItems selection) {
        view.showSelection(selection);

        if (!view.isPressed() && view.getWidth() > 0 && selection.items().size() == 1) {
            board.lead()
                    .flatMap(item -> SelectionMapping.boxOf(item, board.diagram()))
                    .ifPresent(view.viewport()::focusOn);
        }
    }

    private void describeSelection() {
        view.setAccessibleText(board.lead()
                .map(item -> SelectionMapping.describe(item, board.diagram()))
                .orElse("Schema canvas"));
    }

    private void showMenu(ContextMenuEvent event) {
        Point2D point = view.viewport().fromScene(new Point2D(event.getSceneX(), event.getSceneY()));
        boolean onNothing = !event.isKeyboardTrigger()
                && Hit.at(board.diagram(), point, view.viewport().zoom()).isEmpty();
        Item item = onNothing ? null : board.lead().orElse(null);
        menu.getItems().clear();
        for (List<Action> group : menuFor(item)) {
            List<MenuItem> items = group.stream()
                    .filter(action -> action.enabled().getValue())
                    .map(Action::menuItem)
                    .toList();
            if (!items.isEmpty() && !menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            menu.getItems().addAll(items);
        }
        menu.show(view.getScene().getWindow(), event.getScreenX(), event.getScreenY());
    }

    private List<List<Action>> menuFor(@Nullable Item item) {
        if (item == null) {
            return List.of(
                    design.additions,
                    List.of(clipboard.paste, clipboard.selectAll),
                    List.of(viewing.fit, viewing.arrange));
        }
        Action properties = Action.of(
                MenuSection.DESIGN_CHANGE,
                "Properties",
                () -> board.workbench().openRequests().send(item));
        List<Action> particular = item instanceof Item.OfColumn
                ? design.forColumn
                : item instanceof Item.OfKeyspace ? design.additions : design.forTable;
        return List.of(
                List.of(design.rename, properties), particular, clipboard.forSelection, List.of(clipboard.paste));
    }
}
