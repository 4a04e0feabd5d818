package keywright.analysis.forecast;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalDouble;
import keywright.data.model.Entity;

/**
 * One stream of writes to a table.
 *
 * @param statement how it is sent: its kind, its consistency level, and its saved query if it has one
 * @param entity whose instances it adds; empty for edits and deletes, and where no entity is known
 * @param portion of the entity's instances that come by this write and not by another to the same table
 * @param share of the entity's instances that the table holds
 * @param fanOut the rows that each of those writes
 * @param forEach the entity or the collection that it fans out over
 * @param perSecond the rows that it writes at launch, or the DELETEs that it runs; empty if that is not known
 * @param peakFactor how many times that comes at the busiest moment
 * @param ttl its own, or else the table's; empty if it has none, and {@link #UNKNOWN_TTL} if nothing tells its length
 * @param lifetime the seconds that its rows stay: the TTL, cut short by how long the entity is kept
 */
public record Write(
        Effect effect,
        WriteStatement statement,
        Optional<Entity> entity,
        double portion,
        double share,
        double fanOut,
        Optional<String> forEach,
        OptionalDouble perSecond,
        double peakFactor,
        Optional<Duration> ttl,
        double lifetime) {
    /** Stands for a TTL that is bound at run time, in a table that has no entity. */
    public static final Duration UNKNOWN_TTL = Duration.ZERO;

    /** What it does to the table. */
    public enum Effect {
        ADDS,
        EDITS,
        DELETES
    }

    /** What one DELETE takes away. */
    public enum Reach {
        CELLS,
        ROWS,
        /** The rows that share the first clustering columns. */
        PREFIX,
        RANGE,
        PARTITION
    }

    /** The rows that the table gets for each instance. */
    public double multiplier() {
        return share * fanOut;
    }
}
