package keywright.app.cli;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.concurrent.Callable;
import keywright.network.cluster.Backfill;
import keywright.network.cluster.JobLimits;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.TablePair;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code keywright backfill}. */
@Command(
        name = "backfill",
        description = "Copies a live table into the one that replaces it, with its write times and TTLs.",
        sortOptions = false,
        footer =
                "  keywright backfill --from shop.events --to shop.events_v2 --column 'day=day(at)' --host db1 --allow-writes")
final class BackfillCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private TablePairOptions job = new TablePairOptions();

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Where it keeps its place, to go on after a stop. The default is KEYSPACE.TABLE.backfill.")
    private @Nullable Path checkpoint;

    @Option(names = "--allow-writes", description = "Agree to the writes. Without it, nothing is sent.")
    private boolean allowWrites;

    @Mixin
    private ConnectionOptions connection = new ConnectionOptions();

    BackfillCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        TablePair tables = job.tables();
        JobLimits limits = job.limits();
        Path file = checkpoint == null ? Path.of(Backfill.checkpointName(tables)) : checkpoint;
        try (LiveCluster cluster =
                connection.openForWriting(allowWrites, "A backfill writes to " + tables.to() + ".")) {
            Backfill.Result result = terminal.withProgress(
                    "Copying",
                    progress -> Backfill.run(cluster, tables, limits, file, InstantSource.system(), progress));
            result.sentences().forEach(terminal.out()::println);
            return result.isComplete() ? ExitStatus.DONE : ExitStatus.FAILED;
        }
    }
}
