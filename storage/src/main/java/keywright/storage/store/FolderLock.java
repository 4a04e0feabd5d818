package keywright.storage.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import keywright.storage.StorageException;

/**
 * A process's hold on a data folder, which the operating system lets go when the process dies.
 *
 * <p>The locked file also holds the number of the last commit that was acknowledged. MVStore takes a file that was cut
 * short for one that crashed, and silently goes back to an earlier commit; this number is how that is noticed.
 */
final class FolderLock implements AutoCloseable {
    static final String FILE_NAME = "lock";

    /**
     * The files that this process has locked, by identity. It must not so much as open one of them again: on POSIX
     * systems, closing any channel to a file lets go of all the process's locks on it.
     */
    private static final Map<Object, FileChannel> HELD = new HashMap<>();

    private final Path file;
    private final FileChannel channel;
    private final Object identity;

    private FolderLock(Path folder, boolean shared) throws IOException {
        file = folder.resolve(FILE_NAME);
        synchronized (HELD) {
            if (Files.exists(file) && HELD.containsKey(identityOf(file))) {
                throw inUse(folder);
            }
            channel = shared ? FileChannel.open(file, READ) : FileChannel.open(file, READ, WRITE, CREATE);
            if (channel.tryLock(0, Long.MAX_VALUE, shared) == null) {
                channel.close();
                throw inUse(folder);
            }
            identity = identityOf(file);
            HELD.put(identity, channel);
        }
    }

    static FolderLock forWriting(Path folder) throws IOException {
        return new FolderLock(folder, false);
    }

    static FolderLock forReading(Path folder) throws IOException {
        return new FolderLock(folder, true);
    }

    private static StorageException inUse(Path folder) {
        return new StorageException("The project's rows in " + folder
                + " are in use by another Keywright window or command. Close it, or wait until it ends.");
    }

    /** False once the folder has been deleted or replaced, as a checkout may do: the hold is then on nothing. */
    boolean isInPlace() throws IOException {
        return Files.exists(file) && identity.equals(identityOf(file));
    }

    private static Object identityOf(Path file) throws IOException {
        Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        return key == null ? file.toRealPath() : key;
    }

    /** Zero if there has been none. */
    long acknowledgedCommit() throws IOException {
        ByteBuffer number = ByteBuffer.allocate(Long.BYTES);
        return channel.read(number, 0) == Long.BYTES ? number.getLong(0) : 0;
    }

    /**
     * Records a commit's number after the commit. It is not synced: a stale number can miss damage, but never reports
     * damage falsely.
     */
    void acknowledge(long commit) throws IOException {
        channel.write(ByteBuffer.allocate(Long.BYTES).putLong(0, commit), 0);
    }

    @Override
    public void close() throws IOException {
        synchronized (HELD) {
            HELD.remove(identity, channel);
            channel.close();
        }
    }
}
