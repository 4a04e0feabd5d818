package keywright.conformance.node;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;

/** The node of all tests that need no settings of their own, since a start takes longer than most of them. */
public final class SharedNode {
    private static CassandraNode node;

    private SharedNode() {}

    /** Skips the test where no node can run. A node that was started here is killed when the tests end. */
    public static synchronized CassandraNode get() throws IOException, InterruptedException {
        assumeTrue(CassandraNode.isAvailable(), "Cassandra 5.0 runs only on JDK 17");
        if (node == null) {
            node = CassandraNode.start();
        }
        return node;
    }
}
