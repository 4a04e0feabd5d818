package keywright.app.ui;

import javafx.animation.AnimationTimer;

/** Runs callbacks after the window has next been drawn. */
public final class Frames {
    private Frames() {}

    public static void afterNext(Runnable step) {
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                // A pulse runs its timers before it lays out and draws.
                if (++pulses == 2) {
                    stop();
                    step.run();
                }
            }
        }.start();
    }
}
