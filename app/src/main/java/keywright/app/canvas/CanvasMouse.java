package keywright.app.canvas;

import java.util.Objects;
import java.util.function.BiFunction;
import javafx.animation.PauseTransition;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.util.Duration;
import keywright.app.ui.Item;
import keywright.app.ui.SelectedItems;
import keywright.app.ui.Tone;
import keywright.design.edits.ColumnDesign;
import keywright.design.project.CanvasElement;
import org.jspecify.annotations.Nullable;

/** Turns the mouse on the canvas into selections, gestures and edits. */
final class CanvasMouse {
    private static final double ZOOM_PER_PIXEL = 1.003;

    private final GestureContext surface;
    private final Drags drags;
    private final BiFunction<CanvasElement, Point2D, Gesture> cardDrag;
    private final PauseTransition resting = new PauseTransition(Duration.millis(450));
    private @Nullable Hit pressed;
    private @Nullable Hit hovered;

    CanvasMouse(GestureContext surface, Drags drags, BiFunction<CanvasElement, Point2D, Gesture> cardDrag) {
        this.cardDrag = cardDrag;
        this.surface = surface;
        this.drags = drags;
    }

    void install() {
        DiagramView view = surface.view();
        view.setOnMousePressed(this::pressed);
        view.setOnMouseDragged(drags::dragged);
        view.setOnMouseReleased(this::released);
        view.setOnMouseMoved(event -> hover(hitAt(event), event));
        view.setOnMouseExited(event -> hover(null, event));
        view.setOnScroll(this::scrolled);
        view.setOnZoom(event -> zoom(new Point2D(event.getX(), event.getY()), event.getZoomFactor()));
    }

    private void pressed(MouseEvent event) {
        hover(null, event);
        surface.view().requestFocus();
        if (drags.isRunning()) {
            drags.cancel();
            return;
        }
        Hit hit = event.getButton() == MouseButton.MIDDLE ? null : hitAt(event);
        pressed = hit;
        if (hit != null) {
            selectOnPress(hit.item(), event);
        }
        if (event.getButton() != MouseButton.SECONDARY) {
            Point2D start = Drags.scenePoint(event);
            boolean extending = extendsSelection(event);
            drags.arm(event, () -> gestureFor(hit, start, extending));
        }
    }

    private void selectOnPress(Item item, MouseEvent event) {
        SelectedItems selection = surface.workbench().selection();
        if (extendsSelection(event) && event.getButton() == MouseButton.PRIMARY) {
            surface.workbench().select(selection.toggled(item));
        } else if (!selection.contains(item)) {
            surface.workbench().select(item);
        }
    }

    private Gesture gestureFor(@Nullable Hit hit, Point2D start, boolean extending) {
        if (hit == null
                || hit.spot() == Hit.Spot.LABEL
                || SelectionMapping.boxOf(hit.item(), surface.board().diagram()).isEmpty()) {
            return extending ? new Marquee(surface, start) : new Pan(surface.viewport(), start);
        }
        if (!surface.workbench().selection().contains(hit.item())) {
            surface.workbench().select(surface.workbench().selection().toggled(hit.item()));
        }
        return SelectionMapping.columnOf(hit.item())
                .<Gesture>map(column -> new ColumnDrag(surface, new DragPayload.Existing(column)))
                .orElseGet(() ->
                        cardDrag.apply(SelectionMapping.elementOf(hit.item()).orElseThrow(), start));
    }

    private void released(MouseEvent event) {
        if (!drags.released(event) || event.getButton() != MouseButton.PRIMARY || extendsSelection(event)) {
            return;
        }
        Hit hit = pressed;
        surface.workbench().select(hit == null ? SelectedItems.NONE : SelectedItems.of(hit.item()));
        if (hit == null) {
            return;
        }
        if (hit.link() != null && (hit.spot() == Hit.Spot.LABEL || event.getClickCount() == 2)) {
            follow(hit.link());
        } else if (hit.spot() == Hit.Spot.FOLD || (hit.spot() == Hit.Spot.FOLDED_TABLE && event.getClickCount() == 2)) {
            surface.toggleFold();
        } else if (hit.spot() == Hit.Spot.DIRECTION) {
            surface.workbench()
                    .edit(ColumnDesign.flip(
                            SelectionMapping.columnOf(hit.item()).orElseThrow()));
        } else if (event.getClickCount() == 2 && surface.viewport().zoom() < Viewport.LEGIBLE_ZOOM) {
            SelectionMapping.boxOf(hit.item(), surface.board().diagram()).ifPresent(surface.viewport()::focusOn);
        } else if (event.getClickCount() == 2 && hit.spot() == Hit.Spot.NAME) {
            surface.names().open(hit.item());

        } else if (event.getClickCount() == 2) {
            surface.workbench().openRequests().send(hit.item());
        }
    }

    private void follow(Item link) {
        if (link instanceof Item.OfFact) {
            surface.workbench().openRequests().send(link);
        } else {
            surface.workbench().show(link);
        }
    }

    private void hover(@Nullable Hit hit, MouseEvent event) {
        if (Objects.equals(hit, hovered) || drags.isRunning()) {
            return;
        }
        hovered = hit;
        resting.stop();
        surface.overlay().clear();
        surface.view().setCursor(hit == null ? null : hit.isClickable() ? Cursor.HAND : Cursor.OPEN_HAND);
        if (hit != null && !hit.explanation().isEmpty()) {
            Bounds beside = new BoundingBox(event.getSceneX(), event.getSceneY() + 16, 0, 0);
            resting.setOnFinished(finished -> surface.overlay().say(hit.explanation(), Tone.NEUTRAL, beside));
            resting.play();
        }
    }

    /** Hides the hover note, which may be out of date. */
    void forgetHover() {
        resting.stop();
        if (hovered != null && !drags.isRunning()) {
            surface.overlay().clear();
        }
        hovered = null;
    }

    private void scrolled(ScrollEvent event) {
        event.consume();
        if (event.isShortcutDown()) {
            zoom(new Point2D(event.getX(), event.getY()), Math.pow(ZOOM_PER_PIXEL, event.getDeltaY()));
        } else {
            surface.viewport().panBy(event.getDeltaX(), event.getDeltaY());
            drags.follow();
        }
    }

    private void zoom(Point2D at, double factor) {
        surface.viewport().zoomAt(at, surface.viewport().zoom() * factor);
        drags.follow();
    }

    private @Nullable Hit hitAt(MouseEvent event) {
        Viewport viewport = surface.viewport();
        return Hit.at(surface.board().diagram(), viewport.fromScene(Drags.scenePoint(event)), viewport.zoom())
                .orElse(null);
    }

    private static boolean extendsSelection(MouseEvent event) {
        return event.isShiftDown() || event.isShortcutDown();
    }
}
