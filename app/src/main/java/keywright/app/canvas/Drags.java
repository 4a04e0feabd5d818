package keywright.app.canvas;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import keywright.app.ui.Tooltips;
import org.jspecify.annotations.Nullable;

/**
 * Runs one gesture at a time, for the canvas and the palette. It uses plain mouse events, not the system's drag and
 * drop, so that keys work during a drag and every platform behaves alike.
 */
final class Drags {
    private static final double CLICK_SLACK = 4;

    private final DiagramView view;
    private final Runnable clearAway;
    private final EdgeScroll edgeScroll;
    private final EventHandler<KeyEvent> keys = this::keyPressed;
    private Point2D pressedAt = Point2D.ZERO;
    private Point2D pointer = Point2D.ZERO;
    private @Nullable Supplier<Gesture> armed;
    private @Nullable Gesture running;
    private @Nullable Scene scene;
    private boolean wasDragged;

    /** {@code clearAway} removes a gesture's previews when it ends. */
    Drags(DiagramView view, Runnable clearAway) {
        this.view = view;
        this.clearAway = clearAway;
        edgeScroll = new EdgeScroll(view, this::follow);
    }

    /** A palette's button, from which a gesture can be dragged. */
    Button source(String title, String description, Supplier<Gesture> gesture) {
        Button button = new Button(title);
        button.setMnemonicParsing(false);
        button.setAccessibleText("Add " + title);
        Tooltips.attach(button, description);
        button.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                arm(event, gesture);
            }
        });
        button.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::dragged);
        button.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (!released(event)) {
                button.disarm();
            }
        });
        return button;
    }

    /** Notes a press. The gesture starts if the pointer then moves. */
    void arm(MouseEvent press, Supplier<Gesture> gesture) {
        cancel();
        pressedAt = scenePoint(press);
        wasDragged = false;
        armed = gesture;
    }

    void dragged(MouseEvent event) {
        pointer = scenePoint(event);
        if (armed != null && pointer.distance(pressedAt) > CLICK_SLACK) {
            running = armed.get();
            armed = null;
            wasDragged = true;
            view.requestFocus();
            scene = view.getScene();
            scene.addEventFilter(KeyEvent.KEY_PRESSED, keys);
        }
        follow();
        if (running != null && running.scrollsAtEdges()) {
            edgeScroll.pointerAt(pointer);
        } else {
            edgeScroll.reset();
        }
    }

    /** Drops what is being dragged. Returns whether the press and release were just a click. */
    boolean released(MouseEvent event) {
        // A busy window may not have been told of the last move.
        dragged(event);
        end().ifPresent(Gesture::drop);
        return !wasDragged;
    }

    boolean isRunning() {
        return running != null;
    }

    /** Tells the gesture where the pointer is; the diagram may have moved beneath it. */
    void follow() {
        if (running != null) {
            running.moveTo(pointer);
        }
    }

    void cancel() {
        end().ifPresent(Gesture::cancel);
    }

    static Point2D scenePoint(MouseEvent event) {
        return new Point2D(event.getSceneX(), event.getSceneY());
    }

    private Optional<Gesture> end() {
        Optional<Gesture> ended = Optional.ofNullable(running);
        armed = null;
        running = null;
        if (scene != null) {
            scene.removeEventFilter(KeyEvent.KEY_PRESSED, keys);
            scene = null;
            edgeScroll.reset();
            clearAway.run();
        }
        return ended;
    }

    private void keyPressed(KeyEvent event) {
        event.consume();
        switch (event.getCode()) {
            case ESCAPE -> cancel();
            case UP, RIGHT -> resize(1);
            case DOWN, LEFT -> resize(-1);
            default -> {}
        }
    }

    private void resize(int steps) {
        if (running != null) {
            running.resize(steps);
            follow();
        }
    }
}
