package keywright.workspace;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.Session;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.text.importer.ApplicationFiles;
import keywright.text.importer.ImportNote;
import keywright.text.importer.ImportedSchema;

/**
 * What some paths name: a project, an application's files, or a project with those on top of it.
 *
 * @param files the scripts, the source code and their folders
 * @param workspace the project in memory, or an empty one; the scripts are not in it
 */
public record DesignInputs(
        Optional<Path> projectFile,
        List<Path> files,
        Workspace workspace,
        ImportedSchema scripts,
        NodeEvidence evidence)
        implements AutoCloseable {
    public static DesignInputs read(List<Path> files, Resources resources) {
        Optional<Path> projectFile = files.stream().findFirst().filter(first -> FileKind.of(first) == FileKind.PROJECT);
        NodeFiles sorted = sorted(files.subList(projectFile.isPresent() ? 1 : 0, files.size()));
        List<Path> scriptFiles = sorted.others();
        Workspace workspace = projectFile
                .map(file -> Workspace.copyOf(file, resources))
                .orElseGet(() -> Workspace.untitled(Project.EMPTY, resources));
        ApplicationFiles application = new ApplicationFiles(scriptFiles);
        Schema known = workspace.project().schema();
        Ids ids = workspace.snapshot().unusedIds();
        // A folder may be the one that the project was made of. A file that creates one of its tables is a mistake.
        ImportedSchema scripts = scriptFiles.stream().anyMatch(Files::isDirectory)
                ? application.over(known, ids)
                : application.after(known, ids);
        return new DesignInputs(
                projectFile, scriptFiles, workspace, scripts, new NodeEvidence(sorted, scripts.schema()));
    }

    static NodeFiles sorted(List<Path> files) {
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
        return NodeFiles.among(files);
    }

    /**
     * The project with the schema that the scripts leave, and with those of its queries that they hold up to date. Only
     * a saved query has a rate, so beside what came from nodes, all statements become saved queries.
     */
    public Snapshot whole() {
        if (!evidence.isEmpty()) {
            return importedBeside(unsaved());
        }
        ImportedQueries queries = queries();
        return workspace
                .snapshot()
                .after(queries.unsaved())
                .after(new Edit("Read again", (project, ids) -> queries.updated(project)));
    }

    /** The scripts without the statements that are saved queries, and so are checked as those. */
    public ImportedSchema unsaved() {
        return evidence.isEmpty()
                ? queries().unsaved()
                : scripts.with(
                        scripts.queries().stream()
                                .filter(ImportedSchema.Query::isSeed)
                                .toList(),
                        Stream.concat(scripts.unread().stream(), evidence.unread().stream())
                                .toList(),
                        scripts.waivers());
    }

    /** The project as {@linkplain ApplicationImport an import} of the files would leave it. */
    public Snapshot imported() {
        return importedBeside(scripts.with(List.of(), scripts.unread(), scripts.waivers()));
    }

    private Snapshot importedBeside(ImportedSchema unsaved) {
        return workspace
                .snapshot()
                .after(unsaved)
                .after(new Edit(
                        "Import",
                        (project, ids) -> ApplicationImport.of(project, scripts, files, evidence)
                                .project()));
    }

    /** The file that a query was read from: in the folder that has it, or else as the project names it. */
    public String fileOf(SavedQuery.Provenance source) {
        return Stream.concat(
                        scripts.queries().stream().map(ImportedSchema.Query::file),
                        evidence.files().map(Path::toString))
                .filter(file -> ("/" + file.replace('\\', '/')).endsWith("/" + source.file()))
                .findFirst()
                .orElse(source.file());
    }

    private ImportedQueries queries() {
        return new ImportedQueries(workspace.project().queries(), scripts, files);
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
            if (query.isSeed()) {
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
                        .collect(toSet()))
                .withInputs(evidence.files().toList());
    }

    public static String describe(ImportNote note) {
        return note.file() + ":" + note.span().line() + ": " + note.message();
    }

    public static String describe(ImportedSchema.Unread statement) {
        return statement.file() + ":" + statement.line() + ": This statement is not read. " + statement.reason();
    }

    @Override
    public void close() {
        workspace.close();
    }
}
