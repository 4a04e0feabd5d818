package keywright.storage.records;

import java.nio.file.Path;
import keywright.storage.StorageException;

/** Nothing in a file tells whether its first row names the columns. */
public final class UnclearHeaderException extends StorageException {
    private static final long serialVersionUID = 1;

    UnclearHeaderException(Path file, long line) {
        super("Cannot read " + file + ": line " + line + " could be a header or a record. Say which it is (--header or"
                + " --no-header), or name the columns of a file without a header (--columns).");
    }
}
