package keywright.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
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
    void theEarliestFailureIsThrownAlthoughALaterOneCameFirst() {
        Workers workers = new Workers(task -> new Thread(task).start(), 2);
        Semaphore laterHasFailed = new Semaphore(0);
        Set<Integer> begun = ConcurrentHashMap.newKeySet();

        assertThatThrownBy(() -> workers.forEach(100, task -> {
                    begun.add(task);
                    if (task == 0) {
                        laterHasFailed.acquireUninterruptibly();
                    } else {
                        laterHasFailed.release();
                    }
                    throw new IllegalStateException("task " + task);
                }))
                .hasMessage("task 0");
        assertThat(begun).containsOnly(0, 1);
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
