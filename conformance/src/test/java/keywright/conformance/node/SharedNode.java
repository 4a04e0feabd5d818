package keywright.conformance.node;

import java.io.IOException;

/** The node of all tests that need no settings of their own, since a start takes longer than most of them. */
public final class SharedNode {
    private static CassandraNode node;

    private SharedNode() {}

    /** For tests marked {@link OnCassandra}. A node that was started here is killed when the tests end. */
    public static synchronized CassandraNode get() throws IOException, InterruptedException {
        if (node == null) {
            node = CassandraNode.start();
        }
        return node;
    }
}
