package keywright.app.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import keywright.app.editor.ScriptTabs;
import keywright.design.project.Edit;
import keywright.language.diagnostics.Amounts;
import keywright.language.types.Identifier;
import keywright.text.importer.ImportNote;
import keywright.text.importer.ImportedSchema;
import keywright.text.importer.Importer;
import keywright.workspace.ApplicationImport;
import keywright.workspace.Workspace;

/** Adds the schema that scripts define to a project, as one step that can be undone. */
final class ScriptImport {
    private ScriptImport() {}

    /** Reads the file and edits the project, in the background. Gives what is then left to do in the window. */
    static Consumer<OpenProject> add(Path file, Workspace workspace) {
        AtomicReference<ImportedSchema> read = new AtomicReference<>();
        workspace.edit(new Edit("Import " + file.getFileName(), (project, ids) -> {
            ImportedSchema found = Importer.ofFiles(List.of(file), project.schema(), ids);
            read.set(found);
            return ApplicationImport.withTablesOf(found, project);
        }));
        ImportedSchema scripts = Objects.requireNonNull(read.get());
        if (scripts.origins().isEmpty() && !Files.isDirectory(file)) {
            return shown -> shown.scripts().open(file);
        }
        String statements = readsAndWrites(scripts);
        List<String> notes = new ArrayList<>(
                scripts.notes().stream().map(ScriptImport::describe).toList());
        if (statements.length() > ScriptTabs.LARGEST.bytes()) {
            // A part of them would pass for all of the data.
            String refusal = "The schema of " + file.getFileName() + " was imported, but none of its "
                    + Amounts.count(scripts.queries().size()) + " reads and writes: the editor holds up to "
                    + ScriptTabs.LARGEST + ". To have its rows, run it in a new project with a SOURCE command.";
            notes.add(0, refusal);
            return shown -> shown.tell(refusal, notes);
        }
        return shown -> {
            if (!statements.isEmpty()) {
                shown.scripts().open("From " + file.getFileName(), statements);
            }
            if (!notes.isEmpty()) {
                shown.tell(
                        file.getFileName() + " was imported with " + Amounts.count(notes.size(), "note") + ".", notes);
            }
        };
    }

    /** The statements that the import did not run, each in the keyspace that it meant. */
    private static String readsAndWrites(ImportedSchema scripts) {
        StringBuilder script = new StringBuilder();
        Identifier used = null;
        for (ImportedSchema.Query query : scripts.queries()) {
            Identifier keyspace = query.scope().current();
            if (keyspace != null && !keyspace.equals(used)) {
                used = keyspace;
                script.append("USE ").append(keyspace).append(";\n");
            }
            script.append(query.text()).append(";\n");
        }
        return script.toString();
    }

    private static String describe(ImportNote note) {
        return Path.of(note.file()).getFileName() + ", line " + note.span().line() + ": " + note.message();
    }
}
