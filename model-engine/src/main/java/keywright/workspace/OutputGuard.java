package keywright.workspace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import keywright.data.model.Entity;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.project.AtomicFile;
import keywright.storage.project.ProjectPaths;

/**
 * Refuses an output that would replace a project, its rows, a dataset or an input. Every file that a user names for
 * writing goes through it. Files are compared by identity, so links, relative paths and letter case make no difference.
 */
public final class OutputGuard {
    /** Guards only what is known by its name: any project's file and what Keywright keeps beside it. */
    public static final OutputGuard NONE = new OutputGuard(List.of());

    private static final String PROJECT = "a project";
    private static final String DATASET = "a dataset of the project";
    private static final String PART = "a part of a project";

    /** A file, or a folder of scripts, rows or parts, and what a message calls it. */
    private record Guarded(Path path, String role) {}

    private final List<Guarded> guarded;

    private OutputGuard(List<Guarded> guarded) {
        this.guarded = guarded;
    }

    /** Also guards these files, the scripts in those that are folders, and the rows of those that are projects. */
    public OutputGuard withInputs(Collection<Path> inputs) {
        return with(inputs.stream()
                .flatMap(input -> ProjectPaths.isProject(input)
                        ? Stream.of(new Guarded(input, PROJECT), new Guarded(new ProjectPaths(input).data(), PART))
                        : Stream.of(new Guarded(input, "an input"))));
    }

    public OutputGuard withDatasetsOf(Project project) {
        return with(project.entities().stream()
                .map(Entity::file)
                .filter(Objects::nonNull)
                .map(file -> new Guarded(Path.of(file.path()), DATASET)));
    }

    private OutputGuard with(Stream<Guarded> more) {
        return new OutputGuard(Stream.concat(guarded.stream(), more).toList());
    }

    /** Checks the output, and then writes it whole or not at all. */
    public void write(Path output, byte[] content) {
        check(output);
        AtomicFile.write(output, content);
    }

    /** Throws a {@link Refusal} if the output is guarded. */
    public void check(Path output) {
        if (Files.exists(output) && (ProjectPaths.isProject(output) || ProjectPaths.isProject(withoutLinks(output)))) {
            throw refusal(output, PROJECT);
        }
        checkIdentity(output);
    }

    /** As {@link #check}, for a project that is written on purpose, and so may replace one that is no input. */
    public void checkProject(ProjectPaths output) {
        checkIdentity(output.file());
    }

    private void checkIdentity(Path output) {
        if (ProjectPaths.isPartOfProject(output.normalize()) || ProjectPaths.isPartOfProject(withoutLinks(output))) {
            throw refusal(output, PART);
        }
        for (Guarded one : guarded) {
            if (Files.isRegularFile(output) && holds(one, output)) {
                throw refusal(output, one.role());
            }
        }
    }

    private static boolean holds(Guarded guarded, Path file) {
        if (!Files.isDirectory(guarded.path())) {
            return isSameFile(guarded.path(), file);
        }
        try (Stream<Path> inside = Files.walk(withoutLinks(guarded.path()))) {
            return inside.filter(entry ->
                            List.of(PART, DATASET).contains(guarded.role()) || FileKind.of(entry) == FileKind.SCRIPT)
                    .anyMatch(entry -> isSameFile(entry, file));
        } catch (IOException | UncheckedIOException unreadable) {
            return withoutLinks(file).startsWith(withoutLinks(guarded.path()));
        }
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException notThere) {
            return false;
        }
    }

    /** The real path of as much of it as exists, followed by the rest. */
    private static Path withoutLinks(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException notThere) {
            Path whole = path.toAbsolutePath();
            Path folder = whole.getParent();
            return folder == null ? whole : withoutLinks(folder).resolve(whole.getFileName());
        }
    }

    private static Refusal refusal(Path output, String role) {
        return new Refusal(
                ErrorCode.FILE_EXISTS, output + " is " + role + ", and would be overwritten.", "Choose another file.");
    }
}
