package keywright.app.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import keywright.app.ui.Notice;
import keywright.design.examples.Example;
import keywright.design.project.Project;
import keywright.language.diagnostics.Refusal;
import keywright.storage.StorageException;
import keywright.workspace.FileKind;
import keywright.workspace.Recovered;
import keywright.workspace.Resources;
import keywright.workspace.Workspace;

/**
 * Makes a workspace from a project, a script, a data file or an example. This may be slow, so call it in the
 * background.
 */
record WorkspaceOpener(Resources resources, Recovery recovery) {
    private static final String UNTITLED = "Untitled";

    OpenedWorkspace empty(ProjectView firstView) {
        return new OpenedWorkspace(untitled(Project.EMPTY, UNTITLED), UNTITLED, shown -> {}, firstView);
    }

    OpenedWorkspace example(Example example) {
        return new OpenedWorkspace(
                untitled(example.project(), example.projectName()),
                example.projectName(),
                shown -> shown.workbench().notices().show(Notice.info(example.whatToTry())));
    }

    /**
     * A project's file, or a new project made from a script or a data file.
     *
     * @param openInstead opens another project, for a notice that offers one
     */
    OpenedWorkspace file(Path file, Consumer<Path> openInstead) {
        FileKind kind = FileKind.of(file);
        if (kind == FileKind.PROJECT) {
            return project(file, openInstead);
        }
        Path last = file.toAbsolutePath().normalize().getFileName();
        String name = last == null ? UNTITLED : last.toString().replaceFirst("(?<=.)\\..*", "");
        Workspace workspace = untitled(Project.EMPTY, name);
        return new OpenedWorkspace(
                workspace,
                name,
                kind == FileKind.SCRIPT ? ScriptImport.add(List.of(file), workspace) : shown -> shown.addData(file));
    }

    OpenedWorkspace recovered(Path orphan) {
        Workspace workspace = Workspace.untitled(Project.EMPTY, resources);
        workspace.keepUnsavedIn(recovery.adopt(orphan));
        workspace.recover();
        return new OpenedWorkspace(workspace, Recovery.projectIn(orphan), shown -> {});
    }

    private OpenedWorkspace project(Path file, Consumer<Path> openInstead) {
        Workspace workspace = Workspace.open(file, resources);
        try {
            workspace.claimUnsaved();
        } catch (StorageException openElsewhere) {
            workspace.close();
            throw openElsewhere;
        }
        Optional<Notice> news = recover(workspace, openInstead);
        return new OpenedWorkspace(
                workspace, UNTITLED, shown -> news.ifPresent(shown.workbench().notices()::show));
    }

    private static Optional<Notice> recover(Workspace workspace, Consumer<Path> openInstead) {
        try {
            return workspace.recover().map(recovered -> noticeOf(recovered, openInstead));
        } catch (StorageException | Refusal unreadable) {
            return Optional.of(Notice.error("Unsaved changes could not be recovered. " + unreadable.getMessage()));
        }
    }

    private static Notice noticeOf(Recovered recovered, Consumer<Path> openInstead) {
        if (recovered instanceof Recovered.Apart apart) {
            return Notice.warning("Keywright did not close properly last time, and the project's file has changed "
                            + "since. The changes that were not saved are now a project of their own: "
                            + apart.file().getFileName() + ".")
                    .offering("Open it", () -> openInstead.accept(apart.file()));
        }
        return Notice.warning("Keywright did not close properly last time. The changes that were not saved are back; "
                + "Undo returns to the saved project.");
    }

    private Workspace untitled(Project project, String name) {
        Workspace workspace = Workspace.untitled(project, resources);
        if (recovery.folder().tryCreate()) {
            workspace.keepUnsavedIn(recovery.newFile(name));
        }
        return workspace;
    }
}
