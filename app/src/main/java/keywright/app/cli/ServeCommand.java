package keywright.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import keywright.analysis.findings.Finding;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.network.server.KeywrightServer;
import keywright.network.server.learn.LearnedQuery;
import keywright.network.server.learn.Recording;
import keywright.workspace.DesignInputs;
import keywright.workspace.OutputGuard;
import keywright.workspace.Sandbox;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keywright serve}. */
@Command(
        name = "serve",
        description = "Acts as one Cassandra node on 127.0.0.1 for an application's tests, and learns their queries.",
        footer = {"  keywright serve", "  keywright serve shop.keywright.json --port 9142 --record queries.cql"})
final class ServeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "INPUT",
            description =
                    "A project, .cql files or folders, whose tables and rows clients then see. No input is changed.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--port", paramLabel = "N", description = "The port. The default is 9042, and 0 picks a free one.")
    private int port = KeywrightServer.DEFAULT_PORT;

    @Option(
            names = "--record",
            paramLabel = "FILE.cql",
            description = "At the end, write the schema and the queries that clients sent, without their values.")
    private @Nullable Path record;

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        try (DesignInputs design = DesignInputs.read(files, terminal.resources())) {
            OutputGuard guard = design.outputGuard().withInputs(files);
            if (record != null) {
                checkWritable(record, guard);
            }
            Sandbox sandbox = terminal.withProgress(
                    "Reading", progress -> design.sandbox(terminal.resources().clock(), progress, terminal::note));
            try (StopSignal stop = new StopSignal()) {
                int status = report(serve(sandbox, stop), guard);
                terminal.out().flush();
                return stop.finish(status);
            }
        }
    }

    /** Reports its own failures, since after a signal the process ends before anything else could. */
    private int report(Recording learned, OutputGuard guard) {
        try {
            if (record != null) {
                guard.write(record, learned.toCql().getBytes(UTF_8));
            }
            summarize(learned);
            return ExitStatus.DONE;
        } catch (RuntimeException failure) {
            return new FailureReporter(terminal).report(failure);
        }
    }

    /** Found out now, and not after a whole test run. */
    private static void checkWritable(Path file, OutputGuard guard) {
        guard.check(file);
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file) || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT, file + " cannot be written.", "Name a file in a folder that exists.");
        }
    }

    private Recording serve(Sandbox sandbox, StopSignal stop) {
        KeywrightServer server = KeywrightServer.start(sandbox, port);
        try (server) {
            InetSocketAddress address = server.address();
            terminal.out().println("Listening on " + address.getAddress().getHostAddress() + ":" + address.getPort());
            terminal.note("The datacenter is " + server.datacenter() + ". Press Ctrl+C to stop.");
            stop.await();
        }
        return server.recording();
    }

    private void summarize(Recording learned) {
        List<List<Recording.Found>> findings = Finding.byCause(learned.findings(), Recording.Found::finding);
        for (List<Recording.Found> places : findings) {
            terminal.out().println();
            places.forEach(place -> terminal.out().println(AlignedTable.printable(place.subject())));
            Finding summary = Finding.summaryOf(
                    places.stream().map(Recording.Found::finding).toList());
            terminal.out().println(FindingText.unnamed("  ", summary).stripTrailing());
        }
        int queries = learned.queries().size();
        long statements =
                learned.queries().stream().mapToLong(LearnedQuery::count).sum();
        terminal.out().println();
        terminal.out()
                .println("Learned " + Amounts.count(queries) + (queries == 1 ? " query" : " queries") + " from "
                        + Amounts.count(statements, "statement") + ", with " + Amounts.count(findings.size(), "finding")
                        + "."
                        + (record == null ? "" : " Wrote " + record + "."));
        if (learned.leftOut() > 0) {
            terminal.note(
                    Amounts.count(learned.leftOut(), "statement") + " ran, but passed the limits on what is learned.");
        }
    }
}
