package keywright.workspace;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.Session;
import keywright.language.cql.tree.Select;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.text.importer.ImportNote;
import keywright.text.importer.ImportedSchema;
import keywright.text.importer.Importer;

/**
 * What some paths name: a project, scripts, or a project with scripts on top of it.
 *
 * @param files all the paths but the project's
 * @param workspace the project in memory, or an empty one; the scripts are not in it
 */
public record DesignInputs(Optional<Path> projectFile, List<Path> files, Workspace workspace, ImportedSchema scripts)
        implements AutoCloseable {
    public static DesignInputs read(List<Path> files, Resources resources) {
        Optional<Path> projectFile = files.stream().findFirst().filter(first -> FileKind.of(first) == FileKind.PROJECT);
        List<Path> scriptFiles = files.subList(projectFile.isPresent() ? 1 : 0, files.size());
        requireDesigns(scriptFiles);
        Workspace workspace = projectFile
                .map(file -> Workspace.copyOf(file, resources))
                .orElseGet(() -> Workspace.untitled(Project.EMPTY, resources));
        ImportedSchema scripts = Importer.ofFiles(
                scriptFiles, workspace.project().schema(), workspace.snapshot().unusedIds());
        return new DesignInputs(projectFile, scriptFiles, workspace, scripts);
    }

    static void requireDesigns(List<Path> files) {
        for (Path file : files) {
            if (FileKind.of(file) == FileKind.PROJECT) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT, file + " is a project, and only the first file can be one.", "");
            }
            if (FileKind.isNamedAsData(file)) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT,
                        file + " is a data file, not CQL.",
                        "Measure a key on it with 'keywright analyze'.");
            }
        }
    }

    /** The project with the schema that the scripts leave. */
    public Snapshot whole() {
        return workspace.snapshot().after(scripts);
    }

    /** The project as {@linkplain ApplicationImport an import} of the files would leave it. */
    public Snapshot imported() {
        return whole().after(new Edit(
                "Import",
                (project, ids) -> ApplicationImport.of(project, scripts, files).project()));
    }

    /**
     * A copy of the whole design to run statements on, in which the scripts' writes have been made.
     *
     * @param mistakes is told of each statement of the scripts that was refused
     */
    public Sandbox sandbox(InstantSource clock, DoubleConsumer progress, Consumer<String> mistakes) {
        scripts.notes().stream()
                .filter(note -> note.kind() == ImportNote.Kind.REFUSED)
                .map(DesignInputs::describe)
                .forEach(mistakes);
        Sandbox sandbox = whole().sandbox(clock, progress);
        Session session = sandbox.engine().newSession();
        for (ImportedSchema.Query query : scripts.queries()) {
            if (query.parsed().markers().isEmpty() && !(query.parsed().statement() instanceof Select)) {
                session.use(query.scope().current());
                if (session.execute(query.parsed()) instanceof Outcome.Refused refused) {
                    mistakes.accept(query.file() + ":" + query.span().line() + ": "
                            + refused.diagnostic().message());
                }
            }
        }
        return sandbox;
    }

    /** Guards the project's datasets, and every script that made a table, be it one that another sourced. */
    public OutputGuard outputGuard() {
        return workspace
                .outputGuard()
                .withInputs(scripts.origins().values().stream()
                        .map(origin -> Path.of(origin.file()))
                        .collect(toSet()));
    }

    public static String describe(ImportNote note) {
        return note.file() + ":" + note.span().line() + ": " + note.message();
    }

    @Override
    public void close() {
        workspace.close();
    }
}
