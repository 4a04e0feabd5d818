package keywright.storage.records;

import java.nio.file.Path;
import java.util.Locale;
import keywright.storage.ByteSize;
import keywright.storage.StorageException;

/** A data file's records do not fit in memory together. {@link RecordReader#readInChunks} can still read it. */
public final class BeyondMemoryException extends StorageException {
    private static final long serialVersionUID = 1;

    BeyondMemoryException(Path source, ByteSize heap, int records, double shareRead) {
        super(String.format(
                Locale.ROOT,
                "Cannot read %s: it is too large for the %s of memory that Keywright may use, as its first %,d records"
                        + " (%.0f%% of the file) show. Allow more (KEYWRIGHT_OPTS=-Xmx16g), or split the file.",
                source,
                heap,
                records,
                shareRead * 100));
    }
}
