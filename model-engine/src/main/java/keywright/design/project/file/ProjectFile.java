package keywright.design.project.file;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.net.URL;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import keywright.analysis.findings.Subject;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.design.project.Project;
import keywright.storage.StorageException;
import keywright.storage.project.FileVersion;
import keywright.storage.project.ProjectJson;

/** Reads and writes {@code NAME.keywright.json}. Trouble of either kind is a {@link StorageException}. */
public final class ProjectFile {
    private static final ProjectJson<ProjectDocument> JSON =
            new ProjectJson<>(ProjectDocument.class, CqlSpellings.module());

    /**
     * A project as it was read.
     *
     * @param lacksIds whether some ids were given only now; they must be saved before rows are filed under them
     * @param format the file's {@code formatVersion}
     */
    public record Reading(Project project, boolean lacksIds, int format, FileVersion version) {}

    private ProjectFile() {}

    public static Reading read(Path file) {
        Reading reading = read(ProjectJson.Source.of(file));
        Path folder = folderOf(file);
        try {
            return new Reading(
                    withDataPaths(
                            reading.project(), path -> folder.resolve(path).normalize()),
                    reading.lacksIds(),
                    reading.format(),
                    reading.version());
        } catch (InvalidPathException e) {
            throw new StorageException(file + " names a data file by an impossible path: " + e.getMessage(), e);
        }
    }

    /** Reads a project that comes with Keywright. */
    public static Project read(URL resource) {
        return read(ProjectJson.Source.of(resource)).project();
    }

    private static Reading read(ProjectJson.Source source) {
        ProjectDocument document = JSON.read(source);
        try {
            return new Reading(document.read(), document.lacksIds(), document.formatVersion(), source.version());
        } catch (DocumentPath.Mistake mistake) {
            throw JSON.mistakeAt(source, mistake.pointer(), requireNonNull(mistake.getMessage()));
        }
    }

    /** For the project that was read from a file, the line on which the subject of a finding stands there. */
    public static ToIntFunction<Subject> lines(Path file, Project project) {
        ProjectJson.Source source = ProjectJson.Source.of(file);
        return subject ->
                JSON.lineOf(source, ProjectDocument.placeOf(subject, project).pointer());
    }

    /** Replaces the file, whole or not at all. */
    public static void write(Path file, Project project) {
        write(file, project, () -> {});
    }

    /** The same, unless the check, which runs at the last moment, throws. */
    public static FileVersion write(Path file, Project project, Runnable lastCheck) {
        return JSON.write(file, documentAt(file, project), lastCheck);
    }

    /** Writes a project that was made by editing a version of another file. It can be read like any other. */
    public static void writeEdits(Path file, Project project, FileVersion base) {
        JSON.writeEdits(file, documentAt(file, project), base);
    }

    /** The version that a readable file's edits were made to. */
    public static FileVersion baseOfEdits(Path file) {
        return JSON.baseOf(ProjectJson.Source.of(file));
    }

    private static ProjectDocument documentAt(Path file, Project project) {
        Path folder = folderOf(file);
        return ProjectDocument.of(withDataPaths(project, path -> relative(path.toAbsolutePath(), folder)));
    }

    private static Path folderOf(Path file) {
        return file.toAbsolutePath().normalize().resolveSibling("");
    }

    /** On Windows, no relative path leads to another drive. */
    private static Path relative(Path path, Path folder) {
        return folder.getRoot().equals(path.getRoot()) ? folder.relativize(path) : path;
    }

    private static Project withDataPaths(Project project, UnaryOperator<Path> change) {
        return project.withEntities(project.entities().stream()
                .map(entity -> withPath(entity, change))
                .toList());
    }

    private static Entity withPath(Entity entity, UnaryOperator<Path> change) {
        DataFile file = entity.file();
        if (file == null) {
            return entity;
        }
        String path = change.apply(Path.of(file.path())).toString();
        return entity.withFile(file.withPath(path.replace(File.separatorChar, '/')));
    }
}
