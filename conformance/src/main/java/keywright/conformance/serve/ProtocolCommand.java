package keywright.conformance.serve;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import keywright.conformance.database.Answer;
import keywright.conformance.database.RealCassandra;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.script.Script;
import keywright.conformance.script.ScriptStep;
import keywright.network.server.KeywrightServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Compares what the recorded answers leave out. */
@Command(
        name = "protocol",
        description =
                "Prepare and run scripts on a node and on the server, and compare their errors and prepared metadata.")
public final class ProtocolCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "SCRIPT", description = "A script, or a folder of them.")
    private List<Path> places = List.of();

    private long compared;
    private long refused;
    private long differences;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (CassandraNode node = CassandraNode.start();
                KeywrightServer server = KeywrightServer.start()) {
            for (Path place : places) {
                for (Path file : Script.find(place)) {
                    compare(file, node, CassandraNode.at(server.address().getPort()));
                }
            }
        }
        System.out.println(compared + " statements, " + refused + " refused, " + differences + " differences");
        return differences == 0 ? 0 : 1;
    }

    private void compare(Path file, CassandraNode node, CassandraNode server) throws IOException {
        try (RealCassandra real = new RealCassandra(node, RealCassandra.Sending.PREPARED);
                RealCassandra served = new RealCassandra(server, RealCassandra.Sending.PREPARED)) {
            for (ScriptStep step : Script.read(file).steps()) {
                Answer answer = real.execute(step.request().uncounted());
                served.execute(step.request().uncounted());
                if (step.differs() || answer instanceof Answer.Crashed) {
                    continue;
                }
                compared++;
                refused += answer instanceof Answer.Refused ? 1 : 0;
                if (!real.lastExchange().agreesWith(served.lastExchange())) {
                    differences++;
                    System.out.println(file + ":" + step.line() + "\n"
                            + step.request().cql() + "\n  Cassandra: " + real.lastExchange() + " " + answer.remark()
                            + "\n  Keywright: " + served.lastExchange() + "\n");
                }
            }
        }
    }
}
