package keywright.storage.store;

/** Deletes whatever it covers that was written at or before its timestamp. */
public record Deletion(long timestamp, long deletedAt) {
    public static final Deletion NONE = new Deletion(Long.MIN_VALUE, Long.MAX_VALUE);

    public boolean isNone() {
        return deletedAt == Long.MAX_VALUE;
    }

    public boolean deletes(long writeTimestamp) {
        return writeTimestamp <= timestamp;
    }

    public boolean supersedes(Deletion other) {
        return timestamp > other.timestamp || (timestamp == other.timestamp && deletedAt > other.deletedAt);
    }

    /** The later of two deletions. */
    public Deletion merge(Deletion other) {
        return other.supersedes(this) ? other : this;
    }

    /** {@link #NONE} once its grace has passed. */
    public Deletion purge(GcGrace grace) {
        return grace.hasPassed(deletedAt) ? NONE : this;
    }
}
