package keywright.workspace;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.design.proposal.ModelProposal;
import keywright.storage.StorageException;
import keywright.storage.project.FileVersion;
import keywright.storage.project.ProjectJson;
import keywright.storage.project.ProjectLock;
import keywright.storage.project.ProjectPaths;
import org.jspecify.annotations.Nullable;

/**
 * A project's place on the disk, and what the disk holds. Rows are filed under ids that only the design explains, so
 * before they are committed the design must be on the disk too: in the project's file, or in the file of unsaved edits.
 */
final class ProjectStorage implements AutoCloseable {
    /** Long enough for another process's save, and too short for a user to wonder. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final Optional<ProjectPaths> paths;
    private volatile Project saved;
    private FileVersion version;
    private boolean lacksIds;
    private @Nullable UnsavedEdits unsaved;

    /** Held by a command from start to end. Without it, each save takes the lock for itself. */
    private @Nullable ProjectLock changing;

    private ProjectStorage(Optional<ProjectPaths> paths, Project saved, FileVersion version) {
        this.paths = paths;
        this.saved = saved;
        this.version = version;
    }

    static ProjectStorage untitled(Project project) {
        return new ProjectStorage(Optional.empty(), project, FileVersion.NONE);
    }

    /** Reads the project's file, and proposes entities for the tables that lack one. The lock, if there is one, is let go on closing. */
    static ProjectStorage open(ProjectPaths paths, @Nullable ProjectLock changing) {
        ProjectFile.Reading reading = ProjectFile.read(paths.file());
        ProjectStorage storage =
                new ProjectStorage(Optional.of(paths), ModelProposal.completing(reading.project()), reading.version());
        storage.lacksIds = reading.lacksIds();
        storage.changing = changing;
        return storage;
    }

    /** A place to save a project in, which no other command or window is using. Nothing is written yet. */
    static ProjectStorage reserve(ProjectPaths paths) {
        ProjectStorage storage = new ProjectStorage(Optional.of(paths), Project.EMPTY, FileVersion.NONE);
        storage.claimUnsaved();
        try {
            storage.changing = ProjectLock.forChanging(paths, PATIENCE);
        } catch (StorageException inUse) {
            storage.close();
            throw inUse;
        }
        return storage;
    }

    Optional<ProjectPaths> paths() {
        return paths;
    }

    Project saved() {
        return saved;
    }

    /** Refuses if something else has changed the file. */
    synchronized void save(Project project) {
        write(project, this::requireUnchanged);
        keep(project);
    }

    synchronized void overwrite(Project project) {
        write(project, () -> {});
        keep(project);
    }

    private void write(Project project, Runnable lastCheck) {
        ProjectPaths target = paths.orElseThrow();
        ProjectLock brief = changing == null ? ProjectLock.forChanging(target, PATIENCE) : null;
        try (brief) {
            version = ProjectFile.write(target.file(), project, lastCheck);
        }
        saved = project;
        lacksIds = false;
    }

    private void requireUnchanged() {
        if (changedOnDisk()) {
            throw new StorageException(
                    paths.orElseThrow().file() + " has changed since it was opened, and was left as it is.");
        }
    }

    synchronized boolean changedOnDisk() {
        try {
            return paths.isPresent()
                    && !ProjectJson.Source.of(paths.get().file()).version().equals(version);
        } catch (StorageException gone) {
            return true;
        }
    }

    synchronized void keepUnsavedIn(Path file) {
        unsaved = UnsavedEdits.in(file);
    }

    /** Refuses if another window has the project open. */
    synchronized void claimUnsaved() {
        if (unsaved == null && paths.isPresent()) {
            unsaved = UnsavedEdits.claim(paths.get());
        }
    }

    /** Makes this version of the project survive a crash. */
    synchronized void keep(Project project) {
        boolean isSaved = project.equals(saved);
        if (!isSaved) {
            claimUnsaved();
        }
        if (unsaved != null && isSaved) {
            unsaved.discard();
        } else if (unsaved != null) {
            unsaved.keep(new UnsavedEdits.Kept(project, version));
        }
    }

    /** Readies the disk for rows that are written under this version of the project. */
    synchronized void keepForRows(Project project) {
        if (lacksIds) {
            write(saved, this::requireUnchanged);
        }
        keep(project);
    }

    /**
     * Takes over what a process left unsaved when it died.
     *
     * @param copyRows puts a copy of the project's rows in a data folder
     */
    synchronized Optional<Recovered> recover(Consumer<Path> copyRows) {
        claimUnsaved();
        UnsavedEdits edits = unsaved;
        if (edits == null) {
            return Optional.empty();
        }
        return edits.read().flatMap(found -> {
            if (found.project().equals(saved)) {
                edits.takeOver(found);
                edits.discard();
                return Optional.empty();
            }
            if (found.base().equals(version)) {
                edits.takeOver(found);
                return Optional.of(new Recovered.InPlace(found.project()));
            }
            ProjectPaths apart = freeNameBeside(paths.orElseThrow());
            copyRows.accept(apart.data());
            edits.moveTo(apart);
            return Optional.of(new Recovered.Apart(apart.file()));
        });
    }

    private static ProjectPaths freeNameBeside(ProjectPaths project) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> project.name() + "-recovered" + (number == 1 ? "" : "-" + number))
                .map(name -> new ProjectPaths(project.folder().resolve(name + ProjectPaths.SUFFIX)))
                .filter(free -> !free.isTaken())
                .findFirst()
                .orElseThrow();
    }

    /** Lets other commands change the file from now on. */
    synchronized void share() {
        if (changing != null) {
            changing.close();
            changing = null;
        }
    }

    /** Gives up unsaved edits, and lets go of the project. */
    @Override
    public synchronized void close() {
        share();
        try (UnsavedEdits edits = unsaved) {
            unsaved = null;
            if (edits != null) {
                edits.discard();
            }
        }
    }
}
