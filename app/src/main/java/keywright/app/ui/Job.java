package keywright.app.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.scene.control.ProgressIndicator;
import org.jspecify.annotations.Nullable;

/** A piece of background work. Cancelling it interrupts its thread. */
public final class Job {
    private static final double VISIBLE_STEP = 0.01;

    private final String title;
    private final Executor fxThread;
    private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper(ProgressIndicator.INDETERMINATE_PROGRESS);

    private final List<Runnable> endListeners = new ArrayList<>();
    private volatile double reported = ProgressIndicator.INDETERMINATE_PROGRESS;
    private volatile boolean cancelled;
    private @Nullable Thread worker;

    Job(String title, Executor fxThread) {
        this.title = title;
        this.fxThread = fxThread;
    }

    public String title() {
        return title;
    }

    /** From 0 to 1, or negative while unknown. */
    public ReadOnlyDoubleProperty progress() {
        return progress.getReadOnlyProperty();
    }

    /** Says how much is done, from 0 to 1. May be called from any thread, and as often as is convenient. */
    public void report(double fraction) {
        if (Math.abs(fraction - reported) >= VISIBLE_STEP) {
            reported = fraction;
            fxThread.execute(() -> progress.set(fraction));
        }
    }

    /** May be called from any thread. */
    public boolean isCancelled() {
        return cancelled;
    }

    /** Drops its result, and asks it to stop. */
    public synchronized void cancel() {
        cancelled = true;
        if (worker != null) {
            worker.interrupt();
        }
    }

    /** Runs the listener on the JavaFX thread once the job is over, whether it was done, failed or was cancelled. */
    public void whenEnded(Runnable listener) {
        endListeners.add(listener);
    }

    /** Runs the listener on the JavaFX thread once the job has stopped, if it was cancelled. */
    public void whenCancelled(Runnable listener) {
        whenEnded(() -> {
            if (cancelled) {
                listener.run();
            }
        });
    }

    void announceEnd() {
        for (int i = 0; i < endListeners.size(); i++) {
            endListeners.get(i).run();
        }
    }

    /** Does the work on this thread. A cancellation that comes afterwards does not interrupt the thread. */
    <T> T perform(Function<Job, T> work) {
        enter();
        try {
            return work.apply(this);
        } finally {
            leave();
        }
    }

    private synchronized void enter() {
        if (cancelled) {
            throw new CancellationException();
        }
        worker = Thread.currentThread();
    }

    private synchronized void leave() {
        worker = null;
        Thread.interrupted();
    }
}
