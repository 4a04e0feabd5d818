package keywright.storage.store;

import java.nio.ByteBuffer;
import java.util.Comparator;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * One value of a row, or the tombstone of one.
 *
 * @param path which element of a collection, or field of a user type, this is; {@link Key#EMPTY} for a whole value
 * @param liveness for a tombstone, {@code expiresAt} is when it was deleted
 */
public record Cell(long column, Key path, Kind kind, Liveness liveness, Bytes value) {
    /** The order of a row's cells. */
    static final Comparator<Cell> ORDER = (left, right) ->
            left.column != right.column ? Long.compare(left.column, right.column) : left.path.compareTo(right.path);

    /** How a cell reconciles with another of the same column and path. */
    public enum Kind {
        /** The later write wins. */
        VALUE,
        /** Eight bytes, big-endian. Writes add up. */
        COUNTER,
        /** No value. */
        TOMBSTONE
    }

    public static Cell of(long column, Liveness liveness, Bytes value) {
        return of(column, Key.EMPTY, liveness, value);
    }

    public static Cell of(long column, Key path, Liveness liveness, Bytes value) {
        return new Cell(column, path, Kind.VALUE, liveness, value);
    }

    /** Adds to a counter. */
    public static Cell counter(long column, long timestamp, long amount) {
        Bytes value = Bytes.wrap(ByteBuffer.allocate(Long.BYTES).putLong(amount).array());
        return new Cell(column, Key.EMPTY, Kind.COUNTER, Liveness.of(timestamp), value);
    }

    public static Cell tombstone(long column, Key path, Deletion deletion) {
        Liveness until = new Liveness(deletion.timestamp(), 0, deletion.deletedAt());
        return new Cell(column, path, Kind.TOMBSTONE, until, Bytes.EMPTY);
    }

    public long timestamp() {
        return liveness.timestamp();
    }

    public boolean isTombstone() {
        return kind == Kind.TOMBSTONE;
    }

    /** Neither deleted nor expired. */
    public boolean isLive(long now) {
        return !isTombstone() && now < liveness.expiresAt();
    }

    /**
     * Reconciles two writes of one cell. The later timestamp wins; on a tie a tombstone, then an expiring cell, then the
     * later expiry, then the greater bytes. Counters add up, and a deleted counter stays deleted.
     */
    Cell merge(Cell other) {
        if (kind == Kind.COUNTER || other.kind == Kind.COUNTER) {
            return mergeCounters(other);
        }
        if (timestamp() != other.timestamp()) {
            return timestamp() > other.timestamp() ? this : other;
        }
        if (isTombstone() != other.isTombstone()) {
            return isTombstone() ? this : other;
        }
        if (liveness.supersedes(other.liveness)) {
            return this;
        }
        return other.liveness.supersedes(liveness) || other.value.compareTo(value) > 0 ? other : this;
    }

    private Cell mergeCounters(Cell other) {
        if (isTombstone() || other.isTombstone()) {
            return isTombstone() ? this : other;
        }
        long sum = value.buffer().getLong() + other.value.buffer().getLong();
        return counter(column, Math.max(timestamp(), other.timestamp()), sum);
    }

    /**
     * This cell after compaction: null once gc_grace_seconds have passed. An expired cell becomes a tombstone, whose
     * grace period starts when it was written.
     */
    @Nullable
    Cell purge(GcGrace grace) {
        if (isLive(grace.now())) {
            return this;
        }
        long deletedAt = liveness.expiresAt() - liveness.ttl();
        if (grace.hasPassed(deletedAt)) {
            return null;
        }
        return isTombstone() ? this : tombstone(column, path, new Deletion(timestamp(), deletedAt));
    }
}
