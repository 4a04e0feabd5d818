package keywright.storage.store;

/**
 * The write time and expiry of a cell, or of an inserted row. A row's own liveness keeps it alive when all its cells
 * are gone.
 *
 * @param ttl the seconds that it was given to live, or 0
 */
public record Liveness(long timestamp, int ttl, long expiresAt) {
    private static final long NEVER = Long.MAX_VALUE;

    /** That of a row that was only updated, and of a static row. */
    public static final Liveness NONE = of(Long.MIN_VALUE);

    /** Of a write that never expires. */
    public static Liveness of(long timestamp) {
        return new Liveness(timestamp, 0, NEVER);
    }

    /** Of a write made now, which expires unless {@code ttl} is 0. */
    public static Liveness of(long timestamp, int ttl, long now) {
        return new Liveness(timestamp, ttl, ttl == 0 ? NEVER : now + ttl);
    }

    public boolean isNone() {
        return timestamp == Long.MIN_VALUE;
    }

    public boolean isExpiring() {
        return ttl != 0;
    }

    public boolean isLive(long now) {
        return !isNone() && now < expiresAt;
    }

    Liveness writtenBy(long latest) {
        return new Liveness(Math.min(timestamp, latest), ttl, expiresAt);
    }

    /** Of two writes with one timestamp, one that expires beats one that does not, and then the later expiry wins. */
    boolean supersedes(Liveness other) {
        if (timestamp != other.timestamp) {
            return timestamp > other.timestamp;
        }
        return isExpiring() == other.isExpiring() ? expiresAt > other.expiresAt : isExpiring();
    }
}
