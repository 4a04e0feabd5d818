package keywright.storage.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import keywright.storage.LockedFile;
import keywright.storage.StorageException;
import org.jspecify.annotations.Nullable;

/**
 * Keeps other Keywright processes from one use of a project, by an empty file beside it that goes when the lock does.
 * Where no such file can be made, as in a read-only folder, nothing is locked, and the project can still be read.
 */
public final class ProjectLock implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofMillis(25);

    private final @Nullable LockedFile file;

    private ProjectLock(@Nullable LockedFile file) {
        this.file = file;
    }

    /** The right to replace the project's file. It waits for as long as given, and then refuses. */
    public static ProjectLock forChanging(ProjectPaths project, Duration patience) {
        for (Duration left = patience; ; left = left.minus(PAUSE)) {
            Optional<ProjectLock> lock = tryLock(withoutLinks(project).changeLock());
            if (lock.isPresent()) {
                return lock.get();
            }
            if (left.compareTo(PAUSE) < 0) {
                throw new StorageException(
                        project.file() + " is in use by another Keywright command. Try again when it has ended.");
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    /** The right to the project's file of unsaved edits, which a window has for as long as it shows the project. */
    public static ProjectLock forUnsavedEdits(ProjectPaths project) {
        return tryLock(project.windowLock())
                .orElseThrow(() -> new StorageException(
                        project.file() + " is open in another Keywright window. Use that window, or close it first."));
    }

    private static ProjectPaths withoutLinks(ProjectPaths project) {
        try {
            return Files.isSymbolicLink(project.file())
                    ? new ProjectPaths(project.file().toRealPath())
                    : project;
        } catch (IOException dangling) {
            return project;
        }
    }

    private static Optional<ProjectLock> tryLock(Path path) {
        try {
            return LockedFile.tryExclusive(path).map(ProjectLock::new);
        } catch (IOException cannotBeMade) {
            return Optional.of(new ProjectLock(null));
        }
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.deleteAndClose();
            }
        } catch (IOException harmless) {
            // The lock has been let go, and its next holder removes the file.
        }
    }
}
