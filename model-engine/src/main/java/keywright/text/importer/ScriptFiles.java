package keywright.text.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.storage.ByteSize;
import keywright.storage.StorageException;
import org.mozilla.universalchardet.ReaderFactory;

/** Reads CQL files, and knows their names. Trouble is a {@link StorageException}. */
public final class ScriptFiles {
    private static final ByteSize LARGEST = ByteSize.megabytes(500);
    private static final Pattern NUMBER = Pattern.compile("[0-9]+");
    private static final int NUMBER_WIDTH = 24;
    /** The scripts that undo a migration, as golang-migrate and Flyway name them. */
    private static final Pattern UNDOES =
            Pattern.compile("(?:.*[._-])?(?:down|rollback|undo)\\.[cs]ql.*|U[0-9][0-9._]*__.*");

    private ScriptFiles() {}

    /** A file's text, whatever its encoding. */
    public static String read(Path file) {
        try {
            if (Files.size(file) > LARGEST.bytes()) {
                throw new StorageException(
                        "Cannot read " + file + ": a script can be at most " + LARGEST + ". Split it.");
            }
            StringWriter text = new StringWriter();
            try (Reader reader = ReaderFactory.createBufferedReader(Files.readAllBytes(file), UTF_8)) {
                reader.transferTo(text);
            }
            if (text.getBuffer().indexOf("\0") >= 0) {
                throw new StorageException("Cannot read " + file + ": it is not text. Save it as UTF-8.");
            }
            // Lines are counted by line feeds, which a file from the classic Mac OS lacks.
            return text.getBuffer().indexOf("\n") < 0 ? text.toString().replace('\r', '\n') : text.toString();
        } catch (IOException e) {
            throw StorageException.reading(file, e);
        }
    }

    /** The CQL file that a script's SOURCE names, if it is in the script's folder or below, by its path or its name. */
    static Optional<Path> sourced(Path script, String name) {
        Path folder = script.toAbsolutePath().normalize().getParent();
        String relative = name.replace('\\', '/');
        try {
            return Stream.of(relative, relative.substring(relative.lastIndexOf('/') + 1))
                    .map(candidate -> script.resolveSibling(candidate).normalize())
                    .filter(file -> file.toAbsolutePath().normalize().startsWith(folder) && isScript(file))
                    .findFirst();
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    static boolean undoesMigration(Path file) {
        return UNDOES.matcher(String.valueOf(file.getFileName())).matches();
    }

    private static boolean isScript(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".cql") && Files.isRegularFile(file);
    }

    /** Puts V2 before V10, and V1__a before V1.1__b and V1_2__c. */
    static String sortKey(Path file) {
        String padded = NUMBER.matcher(file.toString())
                .replaceAll(number ->
                        "0".repeat(Math.max(0, NUMBER_WIDTH - number.group().length())) + number.group());
        return padded.replaceAll("(?<=[0-9])[._](?=[0-9])", "~").toLowerCase(Locale.ROOT);
    }
}
