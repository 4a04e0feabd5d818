package keywright.conformance.database;

import keywright.conformance.node.CassandraNode;
import keywright.language.diagnostics.Diagnostic;
import keywright.network.server.KeywrightServer;

/** Keywright's server, reached through the Java driver exactly as a real node is. */
public final class ServedEngine implements Database {
    private final RealCassandra client;

    public ServedEngine(KeywrightServer server, RealCassandra.Sending sending) {
        client = new RealCassandra(CassandraNode.at(server.address().getPort()), sending);
    }

    /** Where a node fails with an error of its own, the server sends the same error on purpose. That is no crash. */
    @Override
    public Answer execute(Request request) {
        Answer answer = client.execute(request);
        boolean deliberate =
                answer instanceof Answer.Crashed && !answer.remark().contains("a bug in Keywright");
        return deliberate ? new Answer.Refused(Diagnostic.Kind.FAILED, answer.remark()) : answer;
    }

    @Override
    public void close() {
        client.close();
    }
}
