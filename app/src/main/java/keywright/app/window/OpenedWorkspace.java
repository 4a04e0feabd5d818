package keywright.app.window;

import java.util.function.Consumer;
import keywright.design.project.Project;
import keywright.workspace.Workspace;

/**
 * A workspace that is ready to be shown.
 *
 * @param untitledName what it is called until it has a file
 * @param welcome what to do once its panes are up
 */
record OpenedWorkspace(Workspace workspace, String untitledName, Consumer<OpenProject> welcome, ProjectView firstView) {
    /** It opens on its tables, unless it has only entities. */
    OpenedWorkspace(Workspace workspace, String untitledName, Consumer<OpenProject> welcome) {
        this(workspace, untitledName, welcome, firstViewOf(workspace.snapshot().project()));
    }

    private static ProjectView firstViewOf(Project project) {
        return project.schema().tables().isEmpty() && !project.entities().isEmpty()
                ? ProjectView.MODEL
                : ProjectView.TABLES;
    }
}
