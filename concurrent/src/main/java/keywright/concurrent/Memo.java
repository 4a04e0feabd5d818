package keywright.concurrent;

import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that is computed when first asked for. Work that fails or is cancelled is tried again by the next caller, and
 * a thread that waits for another's work can itself be cancelled.
 */
public final class Memo<T> {
    private final ReentrantLock computing = new ReentrantLock();
    private volatile @Nullable T value;

    public T get(Supplier<T> work) {
        T known = value;
        return known != null ? known : compute(work);
    }

    /** Whether {@link #get} would do no work. */
    public boolean isKnown() {
        return value != null;
    }

    private T compute(Supplier<T> work) {
        try {
            computing.lockInterruptibly();
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        try {
            T known = value;
            if (known == null) {
                known = work.get();
                value = known;
            }
            return known;
        } finally {
            computing.unlock();
        }
    }
}
