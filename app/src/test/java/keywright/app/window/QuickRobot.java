package keywright.app.window;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.lang.reflect.Field;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import javafx.application.Platform;
import javafx.geometry.BoundingBox;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import keywright.app.ui.Frames;
import org.testfx.api.FxRobot;
import org.testfx.robot.KeyboardRobot;
import org.testfx.robot.Motion;
import org.testfx.robot.MouseRobot;
import org.testfx.service.query.NodeQuery;
import org.testfx.service.query.PointQuery;
import org.testfx.service.query.impl.CallableBoundsPointQuery;
import org.testfx.util.WaitForAsyncUtils;

/**
 * TestFX's robot, made independent of the machine's speed. TestFX sleeps for 50 ms after each step, which is too long on a
 * quiet machine and too short on a busy one, and it reads nodes on the test's thread. This one ends each gesture when the
 * next frame has been laid out, reads nodes on the JavaFX thread, and jumps to what it clicks.
 */
public abstract class QuickRobot extends FxRobot {
    static final int PATIENCE_SECONDS = 120;

    @Override
    public final NodeQuery lookup(String query) {
        return read(() -> super.lookup(query));
    }

    @Override
    public final PointQuery point(Node node) {
        PointQuery middle = read(() -> super.point(node));
        return new CallableBoundsPointQuery(() -> {
            Point2D now = read(middle::query);
            return new BoundingBox(now.getX(), now.getY(), 0, 0);
        });
    }

    @Override
    public final FxRobot interact(Runnable step) {
        return interact(Executors.callable(step));
    }

    @Override
    public final <T> FxRobot interact(Callable<T> step) {
        read(step);
        return awaitFrame();
    }

    /** Moves the pointer in one step, which is much quicker than the robot's glide. */
    protected final FxRobot jumpTo(Point2D point) {
        mouse().moveNoWait(new Point2D(Math.rint(point.getX()), Math.rint(point.getY())));
        return awaitFrame();
    }

    /** Jumps twice, since the target may move when the pointer leaves another node or comes over it. */
    private void pointAt(PointQuery target) {
        Point2D first = target.query();
        jumpTo(first);
        Point2D second = target.query();
        if (!second.equals(first)) {
            jumpTo(second);
        }
    }

    @Override
    public final FxRobot press(MouseButton... buttons) {
        pretendLastClickWas(Duration.ofDays(-1));
        mouse().pressNoWait(buttons);
        return awaitFrame();
    }

    @Override
    public final FxRobot release(MouseButton... buttons) {
        mouse().releaseNoWait(buttons);
        return awaitFrame();
    }

    @Override
    public final FxRobot drag(PointQuery source, MouseButton... buttons) {
        pointAt(source);
        return press(buttons);
    }

    @Override
    public final FxRobot clickOn(PointQuery target, Motion motion, MouseButton... buttons) {
        pointAt(target);
        return clickOn(buttons);
    }

    @Override
    public final FxRobot clickOn(MouseButton... buttons) {
        click(Duration.ofDays(-1), buttons);
        return awaitFrame();
    }

    @Override
    public final FxRobot doubleClickOn(PointQuery target, Motion motion, MouseButton... buttons) {
        pointAt(target);
        return doubleClickOn(buttons);
    }

    @Override
    public final FxRobot doubleClickOn(MouseButton... buttons) {
        click(Duration.ofDays(-1), buttons);
        click(Duration.ofDays(1), buttons);
        return awaitFrame();
    }

    private void click(Duration lastClick, MouseButton... buttons) {
        pretendLastClickWas(lastClick);
        mouse().pressNoWait(buttons);
        mouse().releaseNoWait(buttons);
        catchUp();
    }

    /**
     * The toolkit tells a double click by the clock, so a quick machine would join two clicks and a busy one split a double
     * click. After a click in the far past the next one is single, and after one in the future it is double.
     */
    private void pretendLastClickWas(Duration fromNow) {
        read(() -> {
            Field time = Class.forName("com.sun.glass.ui.View").getDeclaredField("lastClickedTime");
            time.setAccessible(true);
            time.setLong(null, System.nanoTime() + fromNow.toNanos());
            return true;
        });
    }

    @Override
    public final FxRobot press(KeyCode... keys) {
        for (KeyCode key : keys) {
            keyboard().pressNoWait(key);
            catchUp();
        }
        return awaitFrame();
    }

    @Override
    public final FxRobot release(KeyCode... keys) {
        keyboard().releaseNoWait(keys);
        return awaitFrame();
    }

    @Override
    public final FxRobot push(KeyCode... chord) {
        for (KeyCode key : chord) {
            keyboard().pressNoWait(key);
            catchUp();
        }
        for (int i = chord.length - 1; i >= 0; i--) {
            keyboard().releaseNoWait(chord[i]);
            catchUp();
        }
        return awaitFrame();
    }

    /** Types text into the target window. */
    protected final void enter(String text) {
        Scene scene = read(() -> targetWindow().getScene());
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            KeyCode key = switch (character) {
                case '\n' -> KeyCode.ENTER;
                case '\t' -> KeyCode.TAB;
                default -> KeyCode.UNDEFINED;
            };
            robotContext().getBaseRobot().typeKeyboard(scene, key, String.valueOf(character));
            catchUp();
        }
        awaitFrame();
    }

    /** Reads something on the JavaFX thread. */
    protected final <T> T read(Callable<T> reading) {
        FutureTask<T> task = new FutureTask<>(reading);
        if (Platform.isFxApplicationThread()) {
            task.run();
        } else {
            Platform.runLater(task);
        }
        return WaitForAsyncUtils.waitFor(task);
    }

    /** Waits until all that has been done so far is handled, styled and laid out, in every window. */
    final FxRobot awaitFrame() {
        catchUp();
        CompletableFuture<Void> drawn = new CompletableFuture<>();
        Platform.runLater(() -> Frames.afterNext(() -> drawn.complete(null)));
        drawn.orTimeout(PATIENCE_SECONDS, SECONDS).join();
        catchUp();
        return this;
    }

    /** Waits for the robot's request, for the event that the toolkit makes of it, and for what its handlers put off. */
    private void catchUp() {
        for (int round = 0; round < 3; round++) {
            read(() -> true);
        }
    }

    private MouseRobot mouse() {
        return robotContext().getMouseRobot();
    }

    private KeyboardRobot keyboard() {
        return robotContext().getKeyboardRobot();
    }
}
