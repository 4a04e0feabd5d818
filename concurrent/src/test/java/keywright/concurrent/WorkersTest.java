package keywright.concurrent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class WorkersTest {
    @Test
    void theCallerDoesTheWorkThatTheExecutorNeverStarts() {
        List<Integer> lengths = new ArrayList<>();

        new Workers(task -> {}, 4).forEachRange(1_000, 300, (from, to) -> lengths.add(to - from));

        assertThat(lengths).containsExactly(300, 300, 300, 100);
    }

    @Test
    void cancellingWorkDoesNotCancelTheNextOnItsThread() {
        ForkJoinPool pool = new ForkJoinPool(1);
        Workers workers = new Workers(pool, 2);
        Semaphore started = new Semaphore(0);
        Semaphore mayEnd = new Semaphore(0);
        CompletableFuture<Boolean> interrupted = new CompletableFuture<>();
        Workers.Pending<?> first = workers.begin(() -> {
            started.release();
            mayEnd.acquireUninterruptibly();
        });
        started.acquireUninterruptibly();

        try (var next =
                workers.start(() -> interrupted.complete(Thread.currentThread().isInterrupted()))) {
            first.close();
            mayEnd.release();

            assertThat(interrupted.join()).isFalse();
        } finally {
            pool.shutdown();
        }
    }
}
