package keywright.network.cluster;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;

/** Waits that an interruption ends, which the driver's own blocking calls are not. */
final class InterruptibleWaits {
    private InterruptibleWaits() {}

    /** The result, or else the failure as the driver threw it. */
    static <T> T until(CompletionStage<T> stage) {
        try {
            return stage.toCompletableFuture().get();
        } catch (InterruptedException e) {
            throw cancellation();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }

    static void pause(Duration length) {
        try {
            TimeUnit.NANOSECONDS.sleep(length.toNanos());
        } catch (InterruptedException e) {
            throw cancellation();
        }
    }

    private static CancellationException cancellation() {
        Thread.currentThread().interrupt();
        return new CancellationException();
    }
}
