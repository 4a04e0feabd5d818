package keywright.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.storage.StorageException;
import keywright.storage.project.FileVersion;
import keywright.storage.project.ProjectLock;
import keywright.storage.project.ProjectPaths;
import org.jspecify.annotations.Nullable;

/**
 * The file in which a project's unsaved edits would survive a crash. It names the version of the project's file that
 * they were made to. While it is claimed no other process uses it, so what a new claimant finds was left by a crash.
 */
final class UnsavedEdits implements AutoCloseable {
    /** A design, and the version of the project's file that was edited to make it. */
    record Kept(Project project, FileVersion base) {}

    private final Path file;
    private final @Nullable ProjectLock lock;

    /** What this process wrote or took over. Nothing else is ever removed. */
    private @Nullable Kept own;

    private UnsavedEdits(Path file, @Nullable ProjectLock lock) {
        this.file = file;
        this.lock = lock;
    }

    /** Throws a {@link StorageException} if another window has the project open. */
    static UnsavedEdits claim(ProjectPaths paths) {
        return new UnsavedEdits(paths.unsaved(), ProjectLock.forUnsavedEdits(paths));
    }

    /** In a file whose name no other process uses. */
    static UnsavedEdits in(Path file) {
        return new UnsavedEdits(file, null);
    }

    Optional<Kept> read() {
        return Files.exists(file)
                ? Optional.of(new Kept(ProjectFile.read(file).project(), ProjectFile.baseOfEdits(file)))
                : Optional.empty();
    }

    void takeOver(Kept found) {
        own = found;
    }

    void keep(Kept edits) {
        if (!edits.equals(own)) {
            ProjectFile.writeEdits(file, edits.project(), edits.base());
            own = edits;
        }
    }

    void discard() {
        try {
            if (own != null) {
                Files.deleteIfExists(file);
                own = null;
            }
        } catch (IOException e) {
            throw StorageException.writing(file, e);
        }
    }

    /** Makes the file a project of its own, in the same folder. */
    void moveTo(ProjectPaths project) {
        try {
            Files.move(file, project.file());
        } catch (IOException e) {
            throw StorageException.writing(project.file(), e);
        }
    }

    @Override
    public void close() {
        if (lock != null) {
            lock.close();
        }
    }
}
