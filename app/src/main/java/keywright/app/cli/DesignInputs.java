package keywright.app.cli;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.text.importer.ImportNote;
import keywright.text.importer.ImportedSchema;
import keywright.text.importer.Importer;
import keywright.workspace.FileKind;
import keywright.workspace.OutputGuard;
import keywright.workspace.Snapshot;
import keywright.workspace.Workspace;

/**
 * What some arguments name: a project, scripts, or a project with scripts on top of it.
 *
 * @param workspace the project in memory, or an empty one; the scripts are not in it
 */
record DesignInputs(Optional<Path> projectFile, Workspace workspace, ImportedSchema scripts) implements AutoCloseable {
    static DesignInputs read(List<Path> files, Terminal terminal) {
        Optional<Path> projectFile = Optional.of(files.get(0)).filter(first -> FileKind.of(first) == FileKind.PROJECT);
        List<Path> scriptFiles = files.subList(projectFile.isPresent() ? 1 : 0, files.size());
        for (Path file : scriptFiles) {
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
        Workspace workspace = projectFile
                .map(file -> Workspace.copyOf(file, terminal.resources()))
                .orElseGet(() -> Workspace.untitled(Project.EMPTY, terminal.resources()));
        ImportedSchema scripts = Importer.ofFiles(
                scriptFiles, workspace.project().schema(), workspace.snapshot().unusedIds());
        return new DesignInputs(projectFile, workspace, scripts);
    }

    /** The project with the schema that the scripts leave. */
    Snapshot whole() {
        return workspace.snapshot().after(scripts);
    }

    /** Guards the project's datasets, and every script that made a table, be it one that another sourced. */
    OutputGuard outputGuard() {
        return workspace
                .outputGuard()
                .withInputs(scripts.origins().values().stream()
                        .map(origin -> Path.of(origin.file()))
                        .collect(toSet()));
    }

    static String describe(ImportNote note) {
        return note.file() + ":" + note.span().line() + ": " + note.message();
    }

    @Override
    public void close() {
        workspace.close();
    }
}
