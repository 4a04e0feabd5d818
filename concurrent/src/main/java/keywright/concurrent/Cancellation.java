package keywright.concurrent;

import java.util.concurrent.CancellationException;

/** Long work is cancelled by interrupting its thread, and calls {@link #check} between its steps. */
public final class Cancellation {
    private Cancellation() {}

    /** Throws {@link CancellationException} if this thread was interrupted, and leaves it marked as interrupted. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
