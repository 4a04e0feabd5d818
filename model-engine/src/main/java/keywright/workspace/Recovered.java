package keywright.workspace;

import java.nio.file.Path;
import keywright.design.project.Project;

/** What became of the edits that were unsaved when a process died. */
public sealed interface Recovered {
    /** They were made to the file as it still is, and are back. */
    record InPlace(Project project) implements Recovered {}

    /** The file has changed since, so they are now a project of their own, with a copy of the rows. */
    record Apart(Path file) implements Recovered {}
}
