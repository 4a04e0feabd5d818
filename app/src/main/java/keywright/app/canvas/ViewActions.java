package keywright.app.canvas;

import static keywright.app.ui.MenuSection.VIEW_ZOOM;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import keywright.app.ui.Action;
import keywright.app.ui.MenuSection;
import keywright.design.diagram.Diagram;
import keywright.design.edits.LayoutDesign;
import keywright.design.project.CanvasElement;
import keywright.design.project.Position;
import org.kordamp.ikonli.feather.Feather;

/** Zooming, and laying the diagram out afresh. */
final class ViewActions {
    private final CanvasModel board;
    private final Viewport viewport;
    private final Function<Diagram, Map<CanvasElement, Position>> arrangement;
    private final Action zoomIn;
    private final Action zoomOut;
    private final Action actualSize;

    final Action fit;
    final Action arrange;

    ViewActions(CanvasModel board, Viewport viewport, Function<Diagram, Map<CanvasElement, Position>> arrangement) {
        this.arrangement = arrangement;
        this.board = board;
        this.viewport = viewport;
        ObservableValue<Boolean> any =
                board.diagramProperty().map(diagram -> diagram.bounds().isPresent());
        zoomIn = Action.of(VIEW_ZOOM, "Zoom in", viewport::zoomIn)
                .withShortcut("Shortcut+Equals")
                .withIcon(Feather.PLUS);
        zoomOut = Action.of(VIEW_ZOOM, "Zoom out", viewport::zoomOut)
                .withShortcut("Shortcut+Minus")
                .withIcon(Feather.MINUS);
        actualSize =
                Action.of(VIEW_ZOOM, "Actual size", () -> viewport.zoomTo(1)).withShortcut("Shortcut+0");
        fit = Action.of(VIEW_ZOOM, "Zoom to fit", this::fit)
                .withShortcut("Shortcut+9")
                .withIcon(Feather.MAXIMIZE)
                .enabledWhen(any);
        arrange = Action.of(MenuSection.DESIGN_ARRANGE, "Arrange automatically", this::arrange)
                .withShortcut("Shortcut+Shift+A")
                .withIcon(Feather.GRID)
                .enabledWhen(any);
    }

    List<Action> all() {
        return List.of(zoomIn, zoomOut, actualSize, fit, arrange);
    }

    /** The buttons in the canvas's corner, after any that only this canvas has. */
    Region bar(List<? extends Node> own) {
        Button percent = actualSize.iconButton();
        percent.textProperty().bind(viewport.stateProperty().map(state -> Math.round(state.zoom() * 100) + "%"));
        percent.getStyleClass().remove(Styles.BUTTON_ICON);
        percent.getStyleClass().add("percent");
        HBox bar = new HBox(zoomOut.iconButton(), percent, zoomIn.iconButton(), fit.iconButton(), arrange.iconButton());
        bar.getChildren().addAll(0, own);
        // Each has its shortcut, and a click on one must not take the focus from the canvas.
        bar.getChildren().forEach(button -> button.setFocusTraversable(false));
        bar.getStyleClass().add("zoom-bar");
        bar.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        return bar;
    }

    private void fit() {
        board.diagram().bounds().ifPresent(viewport::fit);
    }

    private void arrange() {
        Diagram diagram = board.diagram();
        board.workbench().background().run("Arranging the diagram", job -> arrangement.apply(diagram), positions -> {
            board.workbench().edit(board.withGroupsSaved(LayoutDesign.move("Arrange", positions)));
            fit();
        });
    }
}
