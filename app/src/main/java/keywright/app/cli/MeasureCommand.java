package keywright.app.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import keywright.data.model.Consistency;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.network.cluster.JobLimits;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.Measurement;
import keywright.workspace.Workspace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keywright measure}. */
@Command(
        name = "measure",
        description = "Makes a live table's rows the sample of a project's table. It changes nothing on the cluster.",
        sortOptions = false,
        footer = {
            "  keywright measure shop.keywright.json --table sales --host db1.internal",
            "  keywright measure shop.keywright.json --table sales --host db1.internal --all --rows-per-second 2000"
        })
final class MeasureCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "PROJECT", description = "A project, such as pull makes. The rows go in a file beside it.")
    private Path project = Path.of("");

    @Option(names = "--table", required = true, paramLabel = "T", description = "The table to measure.")
    private String tableName = "";

    @Option(
            names = "--rows",
            paramLabel = "N",
            description = "The size of the sample. The default is " + Measurement.USUAL_SAMPLE + ".")
    private @Nullable Long rows;

    @Option(names = "--all", description = "Scan the whole table.")
    private boolean all;

    @Option(names = "--rows-per-second", paramLabel = "N", description = "At most. The default is ${DEFAULT-VALUE}.")
    private int rowsPerSecond = JobLimits.READING.rowsPerSecond();

    @Option(names = "--consistency", paramLabel = "LEVEL", description = "The default is ${DEFAULT-VALUE}.")
    private Consistency consistency = JobLimits.READING.consistency();

    @Mixin
    private ConnectionOptions connection = new ConnectionOptions();

    MeasureCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        try (Workspace workspace = Workspace.openForCommand(project, terminal.resources())) {
            Table table = InputOptions.tableNamed(tableName, workspace.project().schema());
            Path folder = workspace.paths().orElseThrow().folder();
            Measurement measured = measure(
                    new Measurement.Request(table, wanted(), new JobLimits(rowsPerSecond, consistency), folder));
            workspace.edit(measured.edit());
            workspace.save();
            terminal.out().println(measured.summary());
            measured.notes().forEach(terminal.out()::println);
        }
        return ExitStatus.DONE;
    }

    private long wanted() {
        if (rows == null) {
            return all ? Measurement.ALL_ROWS : Measurement.USUAL_SAMPLE;
        }
        if (all) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "A scan of the whole table has no number of rows.",
                    "Give --rows or --all.");
        }
        return rows;
    }

    private Measurement measure(Measurement.Request request) {
        try (LiveCluster cluster = connection.open()) {
            return terminal.withProgress("Reading", progress -> new Measurement(cluster, request, progress));
        }
    }
}
