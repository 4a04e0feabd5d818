package keywright.concurrent;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Shares work between the calling thread and an executor. The caller does whatever the executor has not started, so
 * nothing deadlocks however few threads it has. Interrupting the caller cancels the work.
 */
public final class Workers {
    /** Does all on the calling thread. */
    public static final Workers ALONE = new Workers(Runnable::run, 1);

    /** Shares work with the common pool. */
    public static final Workers COMMON =
            new Workers(ForkJoinPool.commonPool(), Runtime.getRuntime().availableProcessors());

    /** The items in one task: enough to be worth a thread, and few enough that a cancellation is soon noticed. */
    public static final int CHUNK = 1 << 16;

    private final Executor executor;
    private final int threads;

    public Workers(Executor executor, int threads) {
        this.executor = executor;
        this.threads = threads;
    }

    /** Work on the items from one index up to another. */
    @FunctionalInterface
    public interface RangeAction {
        void apply(int from, int to);
    }

    /** Work that has been offered to the executor. Closing it cancels it, unless it is done. */
    public static final class Pending<T> implements AutoCloseable {
        private final FutureTask<T> task;

        private Pending(FutureTask<T> task) {
            this.task = task;
        }

        public boolean isDone() {
            return task.isDone();
        }

        public T join() {
            task.run();
            try {
                return task.get();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            } catch (ExecutionException e) {
                throw causeOf(e);
            }
        }

        @Override
        public void close() {
            task.cancel(true);
        }
    }

    /** What some work threw, to be thrown again by whoever waited for it. An {@link Error} is thrown at once. */
    public static RuntimeException causeOf(ExecutionException failure) {
        if (failure.getCause() instanceof Error error) {
            throw error;
        }
        return failure.getCause() instanceof RuntimeException unchecked
                ? unchecked
                : new IllegalStateException(failure);
    }

    public <T> Pending<T> start(Supplier<T> work) {
        return offer(new FutureTask<>(work::get));
    }

    /** Starts work that has no result. */
    public Pending<?> begin(Runnable work) {
        return offer(new FutureTask<>(work, true));
    }

    /** A fork-join pool does not clear the interrupt that cancels a task, and it would cancel the thread's next one too. */
    private <T> Pending<T> offer(FutureTask<T> task) {
        executor.execute(() -> {
            task.run();
            if (task.isCancelled()) {
                Thread.interrupted();
            }
        });
        return new Pending<>(task);
    }

    /** For work that runs side by side, and is cancelled together. */
    public TaskScope scope() {
        return new TaskScope(this);
    }

    /**
     * Does a number of tasks, each once. A thread takes the next whenever it is free. If tasks fail, it throws what the
     * earliest of them threw, as a loop would.
     */
    public void forEach(int tasks, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        Map<Integer, RuntimeException> failures = new ConcurrentHashMap<>();
        Runnable taking = () -> {
            for (int taken = next.getAndIncrement(); taken < tasks; taken = next.getAndIncrement()) {
                Cancellation.check();
                try {
                    task.accept(taken);
                } catch (RuntimeException failure) {
                    failures.put(taken, failure);
                    next.set(tasks);
                }
            }
        };
        try (TaskScope others = scope()) {
            for (int thread = 1; thread < Math.min(threads, tasks); thread++) {
                others.begin(taking);
            }
            taking.run();
            others.join();
        }
        if (!failures.isEmpty()) {
            throw Collections.min(failures.entrySet(), Map.Entry.comparingByKey())
                    .getValue();
        }
    }

    /** The result of a task for each item, in the items' order. */
    public <T, R> List<R> map(List<T> items, Function<T, R> task) {
        AtomicReferenceArray<R> results = new AtomicReferenceArray<>(items.size());
        forEach(items.size(), index -> results.set(index, task.apply(items.get(index))));
        return IntStream.range(0, items.size()).mapToObj(results::get).toList();
    }

    /** Acts on all {@code size} items, in chunks that fit a processor's cache. */
    public void forEachChunk(int size, RangeAction action) {
        forEachRange(size, CHUNK, action);
    }

    /** Acts on all {@code size} items, in ranges of a length; only the last may be shorter. */
    public void forEachRange(int size, int length, RangeAction action) {
        forEach(
                rangesIn(size, length),
                range -> action.apply(range * length, (int) Math.min(size, (range + 1L) * length)));
    }

    public static int rangesIn(int size, int length) {
        return -Math.floorDiv(-size, length);
    }
}
