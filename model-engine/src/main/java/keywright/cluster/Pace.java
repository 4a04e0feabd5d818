package keywright.cluster;

import keywright.diagnostics.Refusal;

/**
 * How hard a long job may press a cluster.
 *
 * @param rowsPerSecond the most, on average
 */
public record Pace(int rowsPerSecond, Consistency consistency) {
    public static final Pace READING = new Pace(10_000, Consistency.LOCAL_ONE);
    public static final Pace WRITING = new Pace(2_000, Consistency.LOCAL_QUORUM);

    public Pace {
        if (rowsPerSecond < 1) {
            throw Refusal.invalid("The rate must be at least 1 row a second.", "");
        }
    }
}
