package keywright.app.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import keywright.app.editor.ScriptTabs;
import keywright.app.ui.Notice;
import keywright.language.diagnostics.Amounts;
import keywright.language.types.Identifier;
import keywright.text.importer.ImportedSchema;
import keywright.workspace.ApplicationImport;
import keywright.workspace.FileKind;
import keywright.workspace.Workspace;

/** Adds an application's tables and queries to a project, as one step that can be undone. */
final class ScriptImport {
    private ScriptImport() {}

    /**
     * Reads a file, a folder or some logs and edits the project, in the background. Gives what is then left to do in the
     * window.
     */
    static Consumer<OpenProject> add(List<Path> files, Workspace workspace) {
        Path file = files.get(0);
        ApplicationImport read = ApplicationImport.into(workspace, files);
        ImportedSchema found = read.found();
        boolean isScript = FileKind.isNamedAsScript(file) && !Files.isDirectory(file);
        if (isScript && found.origins().isEmpty()) {
            return shown -> shown.scriptsOnShow().open(file);
        }
        String seeds = seeds(found);
        List<String> notes = new ArrayList<>(read.notes());
        if (seeds.length() > ScriptTabs.LARGEST.bytes()) {
            // A part of them would pass for all of the data.
            String refusal = "The schema of " + file.getFileName() + " was imported, but none of its "
                    + Amounts.count(found.queries().stream()
                            .filter(ImportedSchema.Query::isSeed)
                            .count())
                    + " writes: the editor holds up to " + ScriptTabs.LARGEST
                    + ". To have its rows, run it in a new project with a SOURCE command.";
            notes.add(0, refusal);
            return shown -> shown.tell(refusal, notes);
        }
        return shown -> {
            if (!seeds.isEmpty()) {
                shown.scriptsOnShow().open("From " + file.getFileName(), seeds);
            }
            if (!isScript) {
                showApplication(shown, file, read);
            } else if (!notes.isEmpty()) {
                shown.tell(
                        file.getFileName() + " was imported with " + Amounts.count(notes.size(), "note") + ".", notes);
            }
        };
    }

    private static void showApplication(OpenProject shown, Path file, ApplicationImport read) {
        if (!read.project().queries().isEmpty()) {
            shown.views().show(ProjectView.QUERIES);
        }
        String summary = file.getFileName() + " was read. The project has " + read.summary() + ".";
        List<String> notes = read.notes();
        Notice notice = Notice.info(summary);
        shown.workbench()
                .notices()
                .show(
                        notes.isEmpty()
                                ? notice
                                : notice.offering(
                                        "Show " + Amounts.count(notes.size(), "note"),
                                        () -> shown.showRemarks(summary, notes)));
    }

    /** The writes that only fill tables, each in the keyspace that it meant. The import runs none of them. */
    private static String seeds(ImportedSchema scripts) {
        StringBuilder script = new StringBuilder();
        Identifier used = null;
        for (ImportedSchema.Query query :
                scripts.queries().stream().filter(ImportedSchema.Query::isSeed).toList()) {
            Identifier keyspace = query.scope().current();
            if (keyspace != null && !keyspace.equals(used)) {
                used = keyspace;
                script.append("USE ").append(keyspace).append(";\n");
            }
            script.append(query.text()).append(";\n");
        }
        return script.toString();
    }
}
