package keywright.app.ui;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * The one way to do slow work. Take a snapshot of what the work needs on the JavaFX thread, and pass a function of it;
 * the result comes back on the JavaFX thread, unless the job was cancelled. Failures are shown and logged. The status
 * bar shows jobs that take a while, with their progress and a button that cancels.
 */
public final class Background {
    private final Executor workers;
    private final Executor fxThread;
    private final Notices notices;
    private final ObservableList<Job> jobs = FXCollections.observableArrayList();
    private final ObservableList<Job> jobsView = FXCollections.unmodifiableObservableList(jobs);

    private @Nullable List<Runnable> heldBack;

    public Background(Executor workers, Executor fxThread, Notices notices) {
        this.workers = workers;
        this.fxThread = fxThread;
        this.notices = notices;
    }

    /** The jobs under way, oldest first. */
    public ObservableList<Job> jobs() {
        return jobsView;
    }

    /** Starts work under a title that says what is being done, such as {@code Reading strikes.csv}. */
    public <T> Job run(String title, Function<Job, T> work, Consumer<? super T> then) {
        return run(title, work, then, notices::failed);
    }

    /** For work that has no result. */
    public Job run(String title, Runnable work, Runnable then) {
        return run(
                title,
                job -> {
                    work.run();
                    return job;
                },
                job -> then.run());
    }

    /** For callers that show a failure in a place of their own. */
    public <T> Job run(String title, Function<Job, T> work, Consumer<? super T> then, Consumer<Throwable> otherwise) {
        Job job = new Job(title, fxThread);
        jobs.add(job);
        launch(() -> {
            Runnable ending = attempt(job, work, then, otherwise);
            fxThread.execute(() -> end(job, ending));
        });
        return job;
    }

    /** Keeps new jobs from starting until the returned callback is run. */
    public Runnable holdBack() {
        if (heldBack != null) {
            return () -> {};
        }
        List<Runnable> held = new ArrayList<>();
        heldBack = held;
        return () -> {
            heldBack = null;
            held.forEach(workers::execute);
        };
    }

    private void launch(Runnable work) {
        if (heldBack == null) {
            workers.execute(work);
        } else {
            heldBack.add(work);
        }
    }

    /** Hands a part of a job's result to the JavaFX thread. May be called from any thread. */
    public void publish(Runnable update) {
        fxThread.execute(update);
    }

    /** A lane: a queue for work of which only the latest result matters. */
    public Lane lane(String title) {
        return lane(title, () -> {});
    }

    /** A lane that tells when its work has been cancelled, or has failed, with none to take its place. */
    public Lane lane(String title, Runnable whenAbandoned) {
        return new Lane(title, whenAbandoned);
    }

    /** Cancels the running jobs, and calls back when all of them have ended. */
    public void cancelAll(Runnable then) {
        jobs.forEach(Job::cancel);
        afterCurrentJobs(then);
    }

    /** Calls back when the jobs that are running now have ended. */
    public void afterCurrentJobs(Runnable then) {
        Set<Job> left = new HashSet<>(jobs);
        for (Job job : jobs) {
            job.whenEnded(() -> {
                if (left.remove(job) && left.isEmpty()) {
                    then.run();
                }
            });
        }
        if (left.isEmpty()) {
            then.run();
        }
    }

    private static <T> Runnable attempt(
            Job job, Function<Job, T> work, Consumer<? super T> then, Consumer<Throwable> otherwise) {
        try {
            T result = job.perform(work);
            return () -> then.accept(result);
        } catch (CancellationException stopped) {
            return job::cancel;
        } catch (RuntimeException | Error failure) {
            return () -> otherwise.accept(failure);
        }
    }

    private void end(Job job, Runnable ending) {
        try {
            if (!job.isCancelled()) {
                ending.run();
            }
        } finally {
            job.announceEnd();
            jobs.remove(job);
        }
    }

    /**
     * Runs one job at a time. New work makes the running job stale, which cancels it, and replaces any work that still
     * waits, so a burst of requests costs at most two runs.
     */
    public final class Lane implements AutoCloseable {
        private final String title;
        private final Runnable whenAbandoned;
        private @Nullable Job running;
        private @Nullable Runnable waiting;

        private Lane(String title, Runnable whenAbandoned) {
            this.title = title;
            this.whenAbandoned = whenAbandoned;
        }

        public <T> void run(Function<Job, T> work, Consumer<? super T> then) {
            cancel();
            waiting = () -> start(work, then);
            if (running == null) {
                startWaiting();
            }
        }

        /** Drops whatever is running or waiting. The lane can be used again. */
        public void cancel() {
            waiting = null;
            if (running != null) {
                running.cancel();
            }
        }

        @Override
        public void close() {
            cancel();
        }

        private <T> void start(Function<Job, T> work, Consumer<? super T> then) {
            Job job = new Job(title, fxThread);
            running = job;
            jobs.add(job);
            launch(() -> {
                Runnable ending = attempt(job, work, then, failure -> {
                    notices.failed(failure);
                    whenAbandoned.run();
                });
                fxThread.execute(() -> {
                    running = null;
                    startWaiting();
                    end(job, ending);
                    if (job.isCancelled() && running == null) {
                        whenAbandoned.run();
                    }
                });
            });
        }

        private void startWaiting() {
            Runnable next = waiting;
            waiting = null;
            if (next != null) {
                next.run();
            }
        }
    }
}
