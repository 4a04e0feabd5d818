package keywright.app.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import java.util.logging.FileHandler;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import keywright.network.cluster.ConnectionFile;

/** Keywright's part of the user's configuration folder. */
record UserFolder(Path path) {
    private static final int LOG_BYTES = 1_000_000;

    static UserFolder ofThisUser() {
        String system = System.getProperty("os.name");
        Path home = Path.of(System.getProperty("user.home"));
        if (system.startsWith("Mac")) {
            return new UserFolder(home.resolve("Library/Application Support/Keywright"));
        }
        if (system.startsWith("Windows")) {
            return new UserFolder(
                    named("APPDATA", home.resolve("AppData/Roaming")).resolve("Keywright"));
        }
        return new UserFolder(named("XDG_CONFIG_HOME", home.resolve(".config")).resolve("keywright"));
    }

    private static Path named(String variable, Path otherwise) {
        String value = System.getenv(variable);
        return value == null || value.isEmpty() ? otherwise : Path.of(value);
    }

    /** Where the editor's tabs are kept for the project with this path or name. */
    DraftFile drafts(String project) {
        return new DraftFile(new PropertiesFile(this, "scripts-" + UUID.nameUUIDFromBytes(project.getBytes(UTF_8))));
    }

    /** Makes the folder if it is missing. Scripts may hold passwords, so it is for its owner's eyes alone. */
    void create() throws IOException {
        if (!Files.isDirectory(path)) {
            Files.createDirectories(path);
            PosixFileAttributeView permissions = Files.getFileAttributeView(path, PosixFileAttributeView.class);
            if (permissions != null) {
                permissions.setPermissions(PosixFilePermissions.fromString("rwx------"));
            }
        }
    }

    /** Whether the folder is there, or could be made, and can be written. */
    boolean tryCreate() {
        try {
            create();
            return Files.isWritable(path);
        } catch (IOException e) {
            return false;
        }
    }

    /** Where connections are saved. If the folder cannot be made, saving one says so. */
    ConnectionFile connections() {
        tryCreate();
        return new ConnectionFile(path.resolve("connections.json"));
    }

    Path log() {
        return path.resolve("keywright.log");
    }

    /** Copies to the log file whatever Keywright and JavaFX log from now on. */
    void startLog() {
        Logger everything = Logger.getLogger("");
        try {
            create();
            FileHandler handler = new FileHandler(log().toString().replace("%", "%%"), LOG_BYTES, 1, true);
            handler.setEncoding(UTF_8.name());
            handler.setFormatter(new SimpleFormatter());
            everything.addHandler(handler);
        } catch (IOException e) {
            everything.log(Level.WARNING, "Cannot write {0}, so failures are logged here alone.", log());
        }
    }
}
