package keywright.app.cli;

import java.time.InstantSource;
import java.util.concurrent.Callable;
import keywright.network.cluster.JobLimits;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.TablePair;
import keywright.network.cluster.Verification;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code keywright verify}. */
@Command(
        name = "verify",
        description = "Checks that a live table and the one that replaces it hold the same rows.",
        sortOptions = false,
        footer = "  keywright verify --from shop.events --to shop.events_v2 --column 'day=day(at)' --host db1")
final class VerifyCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private TablePairOptions job = new TablePairOptions();

    @Option(
            names = "--repair",
            description = "Make the new table like the old one, deleting the rows that only the new one has."
                    + " Use it only while the old table gets every write.")
    private boolean repair;

    @Option(names = "--allow-writes", description = "Agree to the writes and deletes of --repair.")
    private boolean allowWrites;

    @Mixin
    private ConnectionOptions connection = new ConnectionOptions();

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        TablePair tables = job.tables();
        JobLimits limits = job.limits();
        String effect =
                "--repair writes to " + tables.to() + ", and deletes its rows that " + tables.from() + " lacks.";
        try (LiveCluster cluster = repair ? connection.openForWriting(allowWrites, effect) : connection.open()) {
            Verification result = terminal.withProgress(
                    "Comparing",
                    progress -> Verification.run(cluster, tables, limits, repair, InstantSource.system(), progress));
            result.sentences().forEach(terminal.out()::println);
            return result.agrees() ? ExitStatus.DONE : ExitStatus.FAILED;
        }
    }
}
