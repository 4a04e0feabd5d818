package keywright.storage.store;

/** The present, and for how many seconds a table keeps its tombstones ({@code gc_grace_seconds}). */
public record GcGrace(long now, long seconds) {
    /** A grace period that never ends, so that no tombstone is purged. */
    public static GcGrace endless(long now) {
        return new GcGrace(now, Long.MAX_VALUE / 2);
    }

    boolean hasPassed(long deletedAt) {
        return deletedAt < now - seconds;
    }
}
