package keywright.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.project.ProjectPaths;
import keywright.workspace.ApplicationImport;
import keywright.workspace.FileKind;
import keywright.workspace.OutputGuard;
import keywright.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code keywright import}. */
@Command(
        name = "import",
        description = "Makes a project of an application's schema and queries, or brings one up to date.",
        footer = {"  keywright import . --output shop", "  keywright import migrations/ queries.cql --output shop"})
final class ImportCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            arity = "1..*",
            paramLabel = "INPUT",
            description = "Folders, CQL files, source files, logs or nodetool's output.")
    private List<Path> inputs = new ArrayList<>();

    @Option(
            names = "--output",
            required = true,
            paramLabel = "PROJECT",
            description = "The project to write. One that exists keeps your facts and waivers.")
    private Path output = Path.of("");

    ImportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        ProjectPaths target = ProjectPaths.named(output);
        boolean startsFromProject = FileKind.of(inputs.get(0)) == FileKind.PROJECT;
        List<Path> files = inputs.subList(startsFromProject ? 1 : 0, inputs.size());
        OutputGuard.NONE.withInputs(files).checkProject(target);
        if (files.isEmpty()) {
            throw new Refusal(
                    ErrorCode.MISSING_INPUT, "There is nothing to read.", "Name a folder or a file after the project.");
        }
        boolean exists = Files.exists(target.file());
        if (target.isTaken() && (!exists || (startsFromProject && !isSame(inputs.get(0), target.file())))) {
            throw new Refusal(
                    ErrorCode.FILE_EXISTS,
                    (exists ? target.file() : target.data()) + " exists already.",
                    "Choose another --output.");
        }
        try (Workspace workspace = exists ? Workspace.openForCommand(target.file(), terminal.resources()) : start()) {
            ApplicationImport read = ApplicationImport.into(workspace, files);
            read.notes().forEach(terminal::note);
            if (read.project().schema().tables().isEmpty()) {
                throw new Refusal(
                        ErrorCode.MISSING_INPUT,
                        "No table was found.",
                        "Name the schema too, or start from a cluster's with 'keywright pull'.");
            }
            if (exists) {
                workspace.save();
            } else {
                workspace.saveAs(target.file());
            }
            terminal.note("Wrote " + read.summary() + " to " + target.file() + ".");
        }
        return ExitStatus.DONE;
    }

    private Workspace start() {
        return FileKind.of(inputs.get(0)) == FileKind.PROJECT
                ? Workspace.copyOf(inputs.get(0), terminal.resources())
                : Workspace.untitled(Project.EMPTY, terminal.resources());
    }

    private static boolean isSame(Path one, Path other) {
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }
}
