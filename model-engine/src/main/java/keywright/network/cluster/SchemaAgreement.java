package keywright.network.cluster;

import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import java.time.Duration;
import java.util.List;

/**
 * Waits until a change of schema has reached every node that may get the next request. The driver does that only if it
 * keeps the schema's metadata. Its check asks a single node what it has heard of the others, which just after a change on
 * another is that all still agree; so each is asked here.
 */
final class SchemaAgreement {
    private static final Duration PAUSE = Duration.ofMillis(100);
    private static final SimpleStatement VERSION =
            SimpleStatement.newInstance("SELECT schema_version FROM system.local WHERE key = 'local'");

    private SchemaAgreement() {}

    /** Whether they came to agree within the connection's timeout. */
    static boolean await(LiveCluster cluster) {
        long deadline = System.nanoTime() + cluster.connection().timeout().toNanos();
        while (versions(cluster) > 1) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            InterruptibleWaits.pause(PAUSE);
        }
        return true;
    }

    private static long versions(LiveCluster cluster) {
        return cluster.rowsOfEachNode(VERSION).stream()
                .flatMap(List::stream)
                .map(row -> row.getUuid(0))
                .distinct()
                .count();
    }
}
