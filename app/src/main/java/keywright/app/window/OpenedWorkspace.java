package keywright.app.window;

import java.util.function.Consumer;
import keywright.workspace.Workspace;

/**
 * A workspace that is ready to be shown.
 *
 * @param untitledName what it is called until it has a file
 * @param welcome what to do once its panes are up
 */
record OpenedWorkspace(Workspace workspace, String untitledName, Consumer<OpenProject> welcome) {}
