package keywright.app.window;

import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.testfx.api.FxRobot;
import org.testfx.robot.KeyboardRobot;
import org.testfx.robot.Motion;
import org.testfx.robot.MouseRobot;
import org.testfx.service.query.PointQuery;
import org.testfx.util.WaitForAsyncUtils;

/**
 * TestFX's robot with fewer pauses. TestFX sleeps for 50 ms after every press, release and typed character, and moves the
 * pointer in up to 200 steps, for each of which the window may be drawn. This one jumps to what it clicks, and pauses once
 * for a chord or a text.
 */
public abstract class QuickRobot extends FxRobot {
    @Override
    public final FxRobot clickOn(PointQuery target, Motion motion, MouseButton... buttons) {
        pointAt(target);
        return clickOn(buttons);
    }

    @Override
    public final FxRobot doubleClickOn(PointQuery target, Motion motion, MouseButton... buttons) {
        pointAt(target);
        return doubleClickOn(buttons);
    }

    /** Both clicks are queued at once, so that a busy machine cannot make two single clicks of them. */
    @Override
    public final FxRobot doubleClickOn(MouseButton... buttons) {
        MouseRobot mouse = robotContext().getMouseRobot();
        return interact(() -> {
            for (int click = 0; click < 2; click++) {
                mouse.pressNoWait(buttons);
                mouse.releaseNoWait(buttons);
            }
        });
    }

    /** Jumps twice, since the target may move when the pointer leaves another node or comes over it. */
    private void pointAt(PointQuery target) {
        for (int jump = 0; jump < 2; jump++) {
            robotContext().getMouseRobot().move(target.query());
        }
    }

    @Override
    public final FxRobot push(KeyCode... chord) {
        KeyboardRobot keyboard = robotContext().getKeyboardRobot();
        for (KeyCode key : chord) {
            keyboard.pressNoWait(key);
            catchUp();
        }
        for (int i = chord.length - 1; i >= 0; i--) {
            keyboard.releaseNoWait(chord[i]);
            catchUp();
        }
        return interrupt();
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
        interrupt();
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

    /** Waits for the robot's request, for the event that the toolkit makes of it, and for what its handlers put off. */
    private void catchUp() {
        for (int round = 0; round < 3; round++) {
            read(() -> true);
        }
    }
}
