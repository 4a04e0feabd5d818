package keywright.conformance.analysis;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import java.util.Map;
import java.util.stream.Stream;
import keywright.analysis.cost.ReplicaOperations;
import keywright.conformance.node.CassandraNode;

/** The local reads and writes that some nodes have counted: of one keyspace, of Paxos and of the batch log. */
record NodeCounters(String keyspace, Map<CassandraNode, CqlSession> sessions) {
    private static final long QUIET_MILLIS = 400;

    /** Waits for the replicas that a statement did not wait for. */
    ReplicaOperations settled() throws InterruptedException {
        ReplicaOperations earlier;
        ReplicaOperations now = read();
        do {
            earlier = now;
            Thread.sleep(QUIET_MILLIS);
            now = read();
        } while (!now.equals(earlier));
        return now;
    }

    private ReplicaOperations read() {
        return new ReplicaOperations(sum("local_read_latency") + counterCacheMisses(), sum("local_write_latency"));
    }

    void awaitOneSchema() throws InterruptedException {
        while (onEachNode("SELECT schema_version FROM system.local")
                        .map(row -> row.getUuid(0))
                        .distinct()
                        .count()
                > 1) {
            Thread.sleep(QUIET_MILLIS);
        }
    }

    /** The read before a counter's write is in no table's metric, but follows each miss of this cache. */
    private double counterCacheMisses() {
        return onEachNode("SELECT request_count, hit_count FROM system_views.caches WHERE name = 'counters'")
                .mapToDouble(row -> (double) (row.getLong(0) - row.getLong(1)))
                .sum();
    }

    private double sum(String metric) {
        return onEachNode("SELECT keyspace_name, table_name, count FROM system_views." + metric)
                .filter(row -> keyspace.equals(row.getString(0))
                        || "paxos".equals(row.getString(1))
                        || "batches".equals(row.getString(1)))
                .mapToDouble(row -> (double) row.getLong(2))
                .sum();
    }

    private Stream<Row> onEachNode(String cql) {
        return sessions.entrySet().stream()
                .flatMap(each -> each
                        .getValue()
                        .execute(SimpleStatement.newInstance(cql)
                                .setNode(each.getValue()
                                        .getMetadata()
                                        .findNode(each.getKey().address())
                                        .orElseThrow()))
                        .all()
                        .stream());
    }
}
