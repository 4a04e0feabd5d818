package keywright.storage.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;
import keywright.storage.LockedFile;
import keywright.storage.StorageException;

/**
 * A process's hold on a data folder.
 *
 * <p>The locked file also holds the number of the last commit that was acknowledged. MVStore takes a file that was cut
 * short for one that crashed, and silently goes back to an earlier commit; this number is how that is noticed.
 */
final class FolderLock implements AutoCloseable {
    static final String FILE_NAME = "lock";

    private final LockedFile file;

    private FolderLock(Path folder, Optional<LockedFile> locked) {
        file = locked.orElseThrow(() -> new StorageException("The project's rows in " + folder
                + " are in use by another Keywright window or command. Close it, or wait until it ends."));
    }

    static FolderLock forWriting(Path folder) throws IOException {
        return new FolderLock(folder, LockedFile.tryExclusive(folder.resolve(FILE_NAME)));
    }

    static FolderLock forReading(Path folder) throws IOException {
        return new FolderLock(folder, LockedFile.tryShared(folder.resolve(FILE_NAME)));
    }

    /** False once the folder has been deleted or replaced. */
    boolean isInPlace() throws IOException {
        return file.isInPlace();
    }

    /** Zero if there has been none. */
    long acknowledgedCommit() throws IOException {
        ByteBuffer number = ByteBuffer.allocate(Long.BYTES);
        return file.channel().read(number, 0) == Long.BYTES ? number.getLong(0) : 0;
    }

    /** Follows the commit, and need not reach the disk: a number that lags only misses damage, and never invents it. */
    void acknowledge(long commit) throws IOException {
        file.channel().write(ByteBuffer.allocate(Long.BYTES).putLong(0, commit), 0);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
