package keywright.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.storage.StorageException;
import keywright.storage.project.ProjectPaths;

/**
 * A project's place on the disk, and what the disk holds. Rows are filed under ids that only the design explains, so
 * before they are committed the design must be on the disk too: in the project's file, or in the file of unsaved work.
 */
final class ProjectStorage {
    private final Optional<ProjectPaths> paths;
    private final Project saved;
    private Optional<FileTime> savedAt;
    private Optional<Path> unsavedFile;
    private Project kept;
    private boolean lacksIds;

    private ProjectStorage(Optional<ProjectPaths> paths, Project saved, boolean lacksIds) {
        this.paths = paths;
        this.saved = saved;
        this.lacksIds = lacksIds;
        kept = saved;
        savedAt = modifiedAt();
        unsavedFile = paths.map(ProjectPaths::unsaved);
    }

    static ProjectStorage untitled(Project project) {
        return new ProjectStorage(Optional.empty(), project, false);
    }

    static ProjectStorage opened(ProjectPaths paths, ProjectFile.Reading reading) {
        return new ProjectStorage(Optional.of(paths), reading.project(), reading.lacksIds());
    }

    /** Saves the project at these paths, and gives its home there. */
    synchronized ProjectStorage save(Project project, ProjectPaths target) {
        ProjectFile.write(target.file(), project);
        keep(saved);
        return new ProjectStorage(Optional.of(target), project, false);
    }

    Optional<ProjectPaths> paths() {
        return paths;
    }

    Project saved() {
        return saved;
    }

    synchronized boolean changedOnDisk() {
        return !modifiedAt().equals(savedAt);
    }

    private Optional<FileTime> modifiedAt() {
        try {
            return paths.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Files.getLastModifiedTime(paths.get().file()));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    synchronized void keepUnsavedIn(Path file) {
        unsavedFile = Optional.of(file);
    }

    /** Makes this version of the project survive a crash. Only unsaved work that was kept from here is ever removed. */
    synchronized void keep(Project project) {
        if (unsavedFile.isPresent() && !project.equals(kept)) {
            if (project.equals(saved)) {
                delete(unsavedFile.get());
            } else {
                ProjectFile.write(unsavedFile.get(), project);
            }
            kept = project;
        }
    }

    /** Readies the disk for rows that are written under this version of the project. */
    synchronized void keepForRows(Project project) {
        if (lacksIds && paths.isPresent()) {
            if (changedOnDisk()) {
                throw new StorageException(paths.get().file()
                        + " has changed since it was opened. Save or reload it before writing rows.");
            }
            ProjectFile.write(paths.get().file(), saved);
            savedAt = modifiedAt();
            lacksIds = false;
        }
        keep(project);
    }

    /** The work that a process left unsaved when it died. From now on it is this home's to keep or remove. */
    synchronized Optional<Project> claimUnsaved() {
        Optional<Project> unsaved = unsavedFile
                .filter(Files::exists)
                .map(file -> ProjectFile.read(file).project());
        unsaved.ifPresent(project -> kept = project);
        return unsaved;
    }

    private static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw StorageException.writing(file, e);
        }
    }
}
