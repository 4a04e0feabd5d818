package keywright.network.cluster;

import keywright.data.model.Consistency;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/**
 * How hard a long job may press a cluster.
 *
 * @param rowsPerSecond the most, on average
 */
public record JobLimits(int rowsPerSecond, Consistency consistency) {
    public static final JobLimits READING = new JobLimits(10_000, Consistency.LOCAL_ONE);
    public static final JobLimits WRITING = new JobLimits(2_000, Consistency.LOCAL_QUORUM);

    public JobLimits {
        if (consistency.isSerial()) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    consistency + " is for transactions on one partition, and a read at it writes.",
                    "Choose LOCAL_QUORUM or QUORUM.");
        }
        if (rowsPerSecond < 1) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "The rate must be at least 1 row a second.", "");
        }
    }
}
