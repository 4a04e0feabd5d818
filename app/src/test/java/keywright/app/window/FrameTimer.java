package keywright.app.window;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import javafx.animation.AnimationTimer;

/** Notes the processor time that the JavaFX thread spends from one frame to the next, which bounds how long it is held. */
public final class FrameTimer extends AnimationTimer {
    private final List<Double> millis = new ArrayList<>();
    private long last;

    private FrameTimer() {}

    /** The number of frames during some work, with the median and the longest time. */
    public static String during(WindowTest test, Runnable work) {
        FrameTimer timer = new FrameTimer();
        test.interact(timer::start);
        work.run();
        test.interact(timer::stop);
        List<Double> sorted = timer.millis.stream().sorted().toList();
        return "%d frames, median %.1f ms, longest %.1f ms"
                .formatted(sorted.size(), sorted.get(sorted.size() / 2), sorted.get(sorted.size() - 1));
    }

    @Override
    public void handle(long now) {
        long used = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        if (last > 0) {
            millis.add((used - last) / 1e6);
        }
        last = used;
    }
}
