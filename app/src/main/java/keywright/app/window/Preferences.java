package keywright.app.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keywright.app.ui.Theme;
import keywright.storage.StorageException;

/**
 * What the window remembers between launches. None of it is the user's work, so an unreadable value takes its default.
 */
final class Preferences {
    private static final int RECENT_PROJECTS = 8;

    private final PropertiesFile file;
    private final Properties values;

    Preferences(UserFolder folder) {
        file = new PropertiesFile(folder, "preferences");
        values = file.read();
    }

    Theme theme() {
        return flag("dark", false) ? Theme.DARK : Theme.LIGHT;
    }

    void setTheme(Theme theme) {
        setFlag("dark", theme == Theme.DARK);
    }

    /** The latest first. */
    List<Path> recentProjects() {
        return values.getProperty("recent", "")
                .lines()
                .map(Path::of)
                .filter(Files::exists)
                .toList();
    }

    void addRecentProject(Path project) {
        String recent = Stream.concat(Stream.of(project.toAbsolutePath().normalize()), recentProjects().stream())
                .distinct()
                .limit(RECENT_PROJECTS)
                .map(Path::toString)
                .collect(Collectors.joining("\n"));
        values.setProperty("recent", recent);
    }

    boolean flag(String name, boolean otherwise) {
        return Boolean.parseBoolean(values.getProperty(name, String.valueOf(otherwise)));
    }

    void setFlag(String name, boolean value) {
        values.setProperty(name, String.valueOf(value));
    }

    double pixels(String name, double otherwise) {
        String value = values.getProperty(name, "");
        return value.matches("[1-9][0-9]{0,4}") ? Integer.parseInt(value) : otherwise;
    }

    void setPixels(String name, double value) {
        values.setProperty(name, String.valueOf(Math.round(value)));
    }

    void save() {
        try {
            file.write(values);
        } catch (StorageException e) {
            Logger.getLogger("keywright").log(Level.WARNING, e.getMessage());
        }
    }
}
