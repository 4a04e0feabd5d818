package keywright.app.canvas;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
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
import keywright.app.ui.SelectedItems;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.Workbench;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.figure.Box;
import keywright.design.project.CanvasElement;
import keywright.design.project.Position;

/** What the canvases of tables and of entities share: a diagram that can be panned, zoomed, selected in and exported. */
final class DiagramCanvas implements AutoCloseable {
    private final Subscriptions subscriptions = new Subscriptions();
    private final DiagramView view = new DiagramView();
    private final StackPane root = new StackPane();
    private final ContextMenu menu = new ContextMenu();
    private final String name;
    private final CanvasModel board;
    private final GestureContext surface;
    private final Drags drags;
    private final SelectionActions selecting;
    private final ViewActions viewing;
    private final Exports exports;

    /** Until the user pans, zooms or edits on the canvas, the diagram is kept fitted to it. */
    private boolean keepsFitted = true;

    /** A canvas whose name a screen reader says, and whose cards a function can lay out afresh. */
    DiagramCanvas(
            String name,
            CanvasModel board,
            Function<Diagram, Map<CanvasElement, Position>> arrangement,
            Dialogs dialogs) {
        this.name = name;
        this.board = board;
        Overlay overlay = new Overlay(view);
        surface = new GestureContext(
                board,
                view,
                overlay,
                new NameEditor(board, view, overlay),
                new DropPreviewer(board.workbench(), overlay, view),
                dialogs);
        drags = new Drags(view, surface::clearAway);
        selecting = new SelectionActions(surface);
        viewing = new ViewActions(board, view.viewport(), arrangement);
        exports = new Exports(board, view, dialogs.files());
    }

    /**
     * Shows the diagram, and begins to answer the mouse and the keys.
     *
     * @param invitation what is shown while the diagram is empty
     * @param switches this canvas's own controls, for its corner
     * @param cardDrag the gesture that begins when a card is pressed at a point of the scene
     * @param menus the groups of actions for a right click on an item, or on nothing
     */
    void start(
            Node invitation,
            List<? extends Node> switches,
            BiFunction<CanvasElement, Point2D, Gesture> cardDrag,
            Function<Optional<Item>, List<List<Action>>> menus) {
        layOut(invitation, switches);
        view.setOnContextMenuRequested(event -> showMenu(event, menus));
        listen(board.workbench(), new CanvasMouse(surface, drags, cardDrag));
    }

    Node root() {
        return root;
    }

    GestureContext surface() {
        return surface;
    }

    Drags drags() {
        return drags;
    }

    SelectionActions selecting() {
        return selecting;
    }

    List<Action> layingOut() {
        return List.of(viewing.fit, viewing.arrange);
    }

    List<Action> actions() {
        return Stream.of(selecting.all(), viewing.all(), exports.all())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void close() {
        drags.cancel();
        surface.clearAway();
        subscriptions.close();
        board.close();
    }

    private void layOut(Node invitation, List<? extends Node> switches) {
        invitation.setPickOnBounds(false);
        invitation
                .visibleProperty()
                .bind(board.diagramProperty().map(diagram -> diagram.bounds().isEmpty()));
        Region bar = viewing.bar(switches);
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
        Theme.style(root, DiagramCanvas.class, "canvas.css");
        view.setAccessibleRoleDescription(name);
        view.setAccessibleHelp(
                "Arrow keys choose a card or a column, and with Alt move it. Enter shows its properties.");
    }

    private void listen(Workbench workbench, CanvasMouse mouse) {
        mouse.install();
        view.setOnKeyPressed(new CanvasKeys(surface, selecting.delete::run)::pressed);

        view.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            menu.hide();
            view.viewport().settle();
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
            keepsFitted = diagram.bounds().isEmpty() || (keepsFitted && !root.isFocusWithin());
        });
        subscriptions.follow(workbench.selectionProperty(), this::showSelection);
        subscriptions.add(workbench.showRequests().subscribe(item -> Platform.runLater(() -> goTo(item))));
        subscriptions.followAll(this::describeSelection, workbench.selectionProperty(), board.diagramProperty());
        subscriptions.follow(view.viewport().stateProperty(), state -> {
            keepsFitted = board.diagram().bounds().isEmpty();
            surface.names().place();
            mouse.forgetHover();
        });
        subscriptions.add(view.layoutBoundsProperty().subscribe((before, after) -> keepInView(before)));
        subscriptions.followAll(this::keepFitted, view.layoutBoundsProperty(), board.diagramProperty());
        keepsFitted = true;
    }

    /** The view may have been built for this request, and so have had no size until now. */
    private void goTo(Item item) {
        if (view.getScene() != null) {
            view.getScene().getRoot().applyCss();
            view.getScene().getRoot().layout();
            surface.goTo(item);
        }
    }

    private void keepFitted() {
        if (keepsFitted && view.getWidth() > 0 && !drags.isRunning()) {
            board.diagram().bounds().ifPresent(view.viewport()::fitReadably);
            selectedPlace().ifPresent(view.viewport()::reveal);
            keepsFitted = true;
        }
    }

    /** A pane that opens must not cover what the user is working on. */
    private void keepInView(Bounds before) {
        if (keepsFitted || drags.isRunning()) {
            return;
        }
        Predicate<Box> isCutOff = box -> {
            Bounds place = view.viewport().inRegion(box);
            return before.contains(place) && !view.getLayoutBounds().contains(place);
        };
        if (board.diagram().bounds().filter(isCutOff).isPresent()) {
            keepsFitted = true;
        } else {
            selectedPlace().filter(isCutOff).ifPresent(view.viewport()::revealWhole);
        }
    }

    private Optional<Box> selectedPlace() {
        return board.workbench().selection().owner().flatMap(item -> SelectionMapping.placeOf(item, board.diagram()));
    }

    private void showSelection(SelectedItems selection) {
        view.showSelection(selection);

        if (!view.isPressed() && view.getWidth() > 0 && selection.items().size() == 1) {
            selection
                    .lead()
                    .flatMap(item -> SelectionMapping.placeOf(item, board.diagram()))
                    .ifPresent(view.viewport()::focusOn);
        }
    }

    private void describeSelection() {
        view.setAccessibleText(board.lead()
                .map(item -> SelectionMapping.describe(item, board.diagram()))
                .orElse(name));
    }

    private void showMenu(ContextMenuEvent event, Function<Optional<Item>, List<List<Action>>> menus) {
        Point2D point = view.viewport().fromScene(new Point2D(event.getSceneX(), event.getSceneY()));
        boolean onNothing = !event.isKeyboardTrigger()
                && Hit.at(board.diagram(), point, view.viewport().zoom()).isEmpty();

        menu.getItems().clear();
        for (List<Action> group : menus.apply(onNothing ? Optional.empty() : board.lead())) {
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
}
