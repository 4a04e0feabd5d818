package keywright.storage;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file cannot be read or written. The message is for the user: it names the file and the cause. */
public class StorageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public StorageException(String message) {
        super(message);
    }

    public StorageException(String message, Throwable cause) {
        super(message, cause);
    }

    public static StorageException reading(Path file, IOException cause) {
        return new StorageException("Cannot read " + file + ": " + reason(cause) + ".", cause);
    }

    /** An error in a file's content, from a clause that says what is wrong, and perhaps sentences of advice. */
    public static StorageException reading(Path file, String clause) {
        return new StorageException("Cannot read " + file + ": " + clause);
    }

    public static StorageException writing(Path file, IOException cause) {
        return new StorageException("Cannot write " + file + ": " + reason(cause) + ".", cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (cause instanceof CharacterCodingException) {
            return "it is not text in a known encoding";
        }
        if (cause instanceof FileSystemException failure && failure.getReason() != null) {
            return failure.getReason();
        }
        return String.valueOf(cause.getMessage());
    }
}
