package keywright.app.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import keywright.design.examples.Example;
import keywright.workspace.FileKind;
import keywright.workspace.Workspace;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** {@code keywright} itself, which opens the window unless a command follows. */
@Command(
        name = "keywright",
        description = "A workbench for Apache Cassandra data models. Without a command, it opens the window.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = TopCommand.Version.class,
        usageHelpAutoWidth = true,
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  keywright events.csv",
            "  keywright analyze events.csv --key \"((tenant, day(at)), at DESC, id)\"",
            "  keywright check schema.cql queries.cql",
            "  keywright run script.cql"
        })
public final class TopCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Window window;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A project, a .cql file or a data file to open.")
    private @Nullable Path file;

    /** Opens the window, and returns when it is closed. */
    public interface Window {
        void open(@Nullable Path file);
    }

    private TopCommand(Terminal terminal, Window window) {
        this.terminal = terminal;
        this.window = window;
    }

    /** Does what the arguments ask, and returns the exit status. */
    public static int execute(Terminal terminal, Window window, String... args) {
        TopCommand top = new TopCommand(terminal, window);
        FailureReporter failures = new FailureReporter(terminal);
        try {
            int status = asksForWindow(args) ? top.open(failures, args) : top.parseAndRun(failures, args);
            if (terminal.out().checkError()) {
                terminal.note("keywright: the output could not be written in full.");
                return ExitStatus.UNUSABLE;
            }
            return status;
        } catch (OutOfMemoryError e) {
            terminal.note(
                    "keywright: there is not enough memory. Allow more, as with KEYWRIGHT_OPTS=-Xmx8g, or use a smaller input.");
            return ExitStatus.UNUSABLE;
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    /** No argument, or only a file. Its name must have a dot, which no command's has. */
    private static boolean asksForWindow(String... args) {
        return args.length == 0
                || (args.length == 1
                        && args[0].contains(".")
                        && !args[0].startsWith("-")
                        && new File(args[0]).exists());
    }

    /** Opens the window without picocli, which would take a tenth of a second to find the same. */
    private int open(FailureReporter failures, String... args) {
        try {
            file = args.length == 0 ? null : Path.of(args[0]);
            return call();
        } catch (RuntimeException failure) {
            return failures.report(failure);
        }
    }

    private int parseAndRun(FailureReporter failures, String... args) {
        CommandLine commands = new CommandLine(this);
        // No lambda here names a type of picocli's. Java would leave that out of the class archive, and search the
        // jars.
        for (Object command : needed(terminal, args)) {
            commands.addSubcommand(command);
        }
        return commands.setOut(terminal.out())
                .setErr(terminal.err())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(failures)
                .setExecutionExceptionHandler(failures)
                .execute(args);
    }

    /** Reading a command's options takes a noticeable time, so only help and mistakes get all commands. */
    private static List<Object> needed(Terminal terminal, String... args) {
        List<Object> working = List.of(
                new RunCommand(terminal),
                new ServeCommand(terminal),
                new AnalyzeCommand(terminal),
                new CheckCommand(terminal),
                new CapacityCommand(terminal),
                new ImportCommand(terminal),
                new AdviseCommand(terminal),
                new ExportCommand(terminal),
                new DiffCommand(terminal),
                new PullCommand(terminal),
                new MeasureCommand(terminal),
                new MarkDeployedCommand(terminal),
                new BackfillCommand(terminal),
                new VerifyCommand(terminal));
        return working.stream()
                .filter(command ->
                        command.getClass().getAnnotation(Command.class).name().equals(args[0]))
                .findFirst()
                .map(List::of)
                .orElseGet(() -> Stream.concat(
                                working.stream(),
                                Stream.of(new CommandLine.HelpCommand(), new AutoComplete.GenerateCompletion()))
                        .toList());
    }

    @Override
    public Integer call() {
        if (file != null && !Files.exists(file)) {
            throw FailureReporter.unknown(file.toString());
        }
        try {
            window.open(file);
            return ExitStatus.DONE;
        } catch (RuntimeException | LinkageError failure) {
            terminal.note(MissingDesktop.explain(failure).orElseThrow(() -> new IllegalStateException(failure)));
            return printInstead();
        }
    }

    private int printInstead() {
        if (file != null) {
            String command = FileKind.of(file) == FileKind.SCRIPT ? "check" : "analyze";
            terminal.note("Without a window, try: keywright " + command + " " + file);
            return ExitStatus.UNUSABLE;
        }
        terminal.note(
                "Here is the analysis of the example instead. 'keywright --help' lists what works without a window.\n");
        try (Workspace example = Workspace.untitled(Example.CLOUD_AUDIT.project(), terminal.resources())) {
            new AnalysisText(terminal.out(), false)
                    .print(AnalysisReport.ofProject(example.snapshot(), Optional.empty(), share -> {}));
        }
        return ExitStatus.DONE;
    }

    /** The version in the jar's manifest. */
    public static final class Version implements CommandLine.IVersionProvider {
        public static String number() {
            return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unpackaged");
        }

        @Override
        public String[] getVersion() {
            return new String[] {"Keywright " + number()};
        }
    }
}
