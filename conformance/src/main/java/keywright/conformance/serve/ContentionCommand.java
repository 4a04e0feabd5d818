package keywright.conformance.serve;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import keywright.conformance.node.CassandraNode;
import keywright.network.server.KeywrightServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Shows that the server loses no update. */
@Command(
        name = "contention",
        showDefaultValues = true,
        description = "Race clients on conditional writes and counters against the server.")
public final class ContentionCommand implements Callable<Integer> {
    @Option(names = "--clients", description = "How many.")
    private int clients = 64;

    @Option(names = "--seconds", description = "For how long.")
    private int seconds = 60;

    @Override
    public Integer call() throws InterruptedException, ExecutionException {
        try (KeywrightServer server = KeywrightServer.start()) {
            ContendedWrites.Tally tally = new ContendedWrites(
                            CassandraNode.at(server.address().getPort()))
                    .run(clients, Duration.ofSeconds(seconds));
            System.out.println("Conditional writes: " + tally.attempts() + " sent, " + tally.swapsApplied()
                    + " applied, and the row holds " + tally.numberHeld() + ".");
            System.out.println(
                    "Increments: " + tally.attempts() + " sent, and the counter holds " + tally.counterHeld() + ".");
            return tally.lostNothing() ? 0 : 1;
        }
    }
}
