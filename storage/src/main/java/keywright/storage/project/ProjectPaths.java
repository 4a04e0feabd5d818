package keywright.storage.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** Where the parts of a project lie: {@code NAME.keywright.json} and, beside it, {@code NAME.keywright.data}. */
public record ProjectPaths(Path file) {
    public static final String SUFFIX = ".keywright.json";

    private static final Pattern PART = Pattern.compile("(?is).*\\.keywright\\.(data|unsaved|lock|window)");

    public ProjectPaths {
        file = file.toAbsolutePath().normalize();
    }

    public static boolean isProject(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(SUFFIX);
    }

    /** The project that a user means by a name typed with or without the suffix. */
    public static ProjectPaths named(Path typed) {
        if (isProject(typed)) {
            return new ProjectPaths(typed);
        }
        String name = typed.getFileName().toString().replaceFirst("(?i)\\.(json|keywright)$", "");
        return new ProjectPaths(typed.resolveSibling(name + SUFFIX));
    }

    public String name() {
        return file.getFileName().toString().replaceFirst("(?i)(\\.keywright)?\\.json$", "");
    }

    /** The folder that the paths of data files are relative to. */
    public Path folder() {
        return file.resolveSibling("").toAbsolutePath();
    }

    /** Where edits are kept until they are saved, in case of a crash. */
    public Path unsaved() {
        return file.resolveSibling("." + name() + ".keywright.unsaved");
    }

    /** Whether a project saved here would replace anything: a file, or the rows of one that another git branch has. */
    public boolean isTaken() {
        return Files.exists(file) || Files.exists(data());
    }

    /** Whether both have the same file and data folder, however they are spelled. */
    public boolean isSameProjectAs(ProjectPaths other) {
        try {
            return equals(other)
                    || (name().equalsIgnoreCase(other.name())
                            && Files.isSameFile(folder(), other.folder())
                            && Files.isSameFile(file, other.file));
        } catch (IOException notThere) {
            return false;
        }
    }

    Path changeLock() {
        return file.resolveSibling("." + name() + ".keywright.lock");
    }

    Path windowLock() {
        return file.resolveSibling("." + name() + ".keywright.window");
    }

    /** Whether a path is, by its name, one that Keywright keeps beside some project, or lies within one. */
    public static boolean isPartOfProject(Path path) {
        for (Path name : path) {
            if (PART.matcher(name.toString()).matches()) {
                return true;
            }
        }
        return false;
    }

    /** The folder of the rows written by CQL. */
    public Path data() {
        return file.resolveSibling(name() + ".keywright.data");
    }
}
