package keywright.app.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;

/** Turns SIGINT and SIGTERM into a request to stop, so that a command can finish its work and give its own status. */
final class StopSignal implements AutoCloseable {
    private final CountDownLatch received = new CountDownLatch(1);
    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private final Thread hook = new Thread(this::endProcess, "keywright-stop");

    StopSignal() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** The JVM is already shutting down, so only halting can set the status. */
    private void endProcess() {
        received.countDown();
        Runtime.getRuntime().halt(status.join());
    }

    /** Returns at a signal, or when the thread is interrupted. */
    void await() {
        try {
            received.await();
        } catch (InterruptedException askedToStop) {
            // The flag stays clear, since no file could be written with it set.
        }
    }

    /** After a signal this ends the process, so all output must have been flushed. */
    int finish(int exitStatus) {
        status.complete(exitStatus);
        return exitStatus;
    }

    @Override
    public void close() {
        status.complete(ExitStatus.BUG);
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and ends the process.
        }
    }
}
