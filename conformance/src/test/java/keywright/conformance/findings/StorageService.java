package keywright.conformance.findings;

import java.io.IOException;
import java.util.function.Consumer;
import keywright.conformance.node.CassandraNode;

/** The operations of Cassandra's MBean of this name that these tests need. */
public interface StorageService {
    static void of(CassandraNode node, Consumer<StorageService> use) throws IOException {
        node.manage("org.apache.cassandra.db:type=StorageService", StorageService.class, use);
    }

    void forceKeyspaceFlush(String keyspace, String... tables);

    void forceKeyspaceCompaction(boolean splitOutput, String keyspace, String... tables);

    /** It also makes each table look for work at once. */
    void enableAutoCompaction(String keyspace, String... tables);

    void stopGossiping();

    void startGossiping();
}
