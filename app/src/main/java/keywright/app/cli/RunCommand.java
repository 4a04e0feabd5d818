package keywright.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import keywright.design.project.Project;
import keywright.storage.project.ProjectPaths;
import keywright.text.importer.ScriptFiles;
import keywright.workspace.Console;
import keywright.workspace.Workspace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keywright run}. */
@Command(
        name = "run",
        description = "Runs CQL scripts on the embedded engine, as strictly as Cassandra 5.0.",
        footer = {
            "  keywright run schema.cql rows.cql queries.cql",
            "  keywright run rows.cql --project shop.keywright.json"
        })
final class RunCommand implements Callable<Integer> {
    private enum Format {
        TABLE,
        CSV,
        JSONL
    }

    private final Terminal terminal;

    @Parameters(
            arity = "1..*",
            paramLabel = "SCRIPT.cql",
            description = "The scripts, which run in order in one session.")
    private List<Path> scripts = new ArrayList<>();

    @Option(
            names = "--project",
            paramLabel = "PROJECT",
            description =
                    "Run on this project, which is started if it does not exist, and keep all changes. Without it, the engine starts empty and keeps nothing.")
    private @Nullable Path project;

    @Option(names = "--keep-going", description = "Go on after a statement is refused.")
    private boolean keepGoing;

    @Option(
            names = "--format",
            paramLabel = "table|csv|jsonl",
            description = "How to print results. The default is table.")
    private Format format = Format.TABLE;

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<String> texts = scripts.stream().map(ScriptFiles::read).toList();
        try (Workspace workspace = open();
                Transcript transcript = new Transcript(workspace, printer(), terminal, keepGoing)) {
            Console console = workspace.newConsole(Path.of(""));
            console.guardScripts(scripts);
            boolean goOn = true;
            for (int i = 0; goOn && i < scripts.size(); i++) {
                goOn = transcript.run(console, scripts.get(i), texts.get(i));
            }
            transcript.acknowledge();
            console.notesOnDataRead().forEach(terminal::note);
            return transcript.hasRefusals() ? ExitStatus.FAILED : ExitStatus.DONE;
        }
    }

    private Workspace open() {
        if (project == null) {
            return Workspace.untitled(Project.EMPTY, terminal.resources());
        }
        return Workspace.openForCommand(Files.exists(project) ? project : started(project), terminal.resources());
    }

    private Path started(Path typed) {
        ProjectPaths paths = ProjectPaths.named(typed);
        if (Workspace.start(paths)) {
            terminal.note("Started the project " + paths.file() + ".");
        }
        return paths.file();
    }

    private OutcomePrinter printer() {
        return switch (format) {
            case TABLE -> new TablePrinter();
            case CSV -> new CsvPrinter();
            case JSONL -> new JsonLinesPrinter();
        };
    }
}
