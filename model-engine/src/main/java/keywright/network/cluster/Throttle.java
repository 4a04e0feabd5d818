package keywright.network.cluster;

import java.time.Duration;

/** Holds a job to a rate. Time lost to a slow cluster is not made up for with a burst. */
final class Throttle {
    /** Sleeping is no finer than this, so a job may run this far ahead, or catch up by as much. */
    private static final long SLACK_NANOS = Duration.ofMillis(20).toNanos();

    private final double nanosPerRow;
    private long due = System.nanoTime();

    Throttle(JobLimits pace) {
        nanosPerRow = 1e9 / pace.rowsPerSecond();
    }

    /** Waits until the rows so far have had their time. */
    void await() {
        long ahead = due - System.nanoTime();
        if (ahead > SLACK_NANOS) {
            InterruptibleWaits.pause(Duration.ofNanos(ahead));
        } else if (ahead < -SLACK_NANOS) {
            due = System.nanoTime() - SLACK_NANOS;
        }
    }

    void count(int rows) {
        due += (long) (rows * nanosPerRow);
    }
}
