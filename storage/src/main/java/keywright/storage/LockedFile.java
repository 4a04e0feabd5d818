package keywright.storage;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** An open file that this process has locked. The operating system lets the lock go when the process dies. */
public final class LockedFile implements AutoCloseable {
    /**
     * The files that this process has locked, by identity. It must not so much as open one of them again: on POSIX
     * systems, closing any channel to a file lets go of all the process's locks on it.
     */
    private static final Map<Object, LockedFile> HELD = new HashMap<>();

    private final Path file;
    private final FileChannel channel;
    private final Object identity;

    private LockedFile(Path file, FileChannel channel, Object identity) {
        this.file = file;
        this.channel = channel;
        this.identity = identity;
    }

    /** Creates the file if it is missing. Empty if it is held already, by this process or another. */
    public static Optional<LockedFile> tryExclusive(Path file) throws IOException {
        try {
            Files.createFile(file);
        } catch (FileAlreadyExistsException expected) {
            // It is there to be locked.
        }
        return tryLock(file, false);
    }

    /** Empty if this process holds the file, or another holds it exclusively. */
    public static Optional<LockedFile> tryShared(Path file) throws IOException {
        return tryLock(file, true);
    }

    private static Optional<LockedFile> tryLock(Path file, boolean shared) throws IOException {
        synchronized (HELD) {
            try {
                Object identity = identityOf(file);
                if (HELD.containsKey(identity)) {
                    return Optional.empty();
                }
                FileChannel channel = shared ? FileChannel.open(file, READ) : FileChannel.open(file, READ, WRITE);
                return new LockedFile(file, channel, identity).lock(shared);
            } catch (NoSuchFileException justRemovedByItsHolder) {
                return Optional.empty();
            }
        }
    }

    private Optional<LockedFile> lock(boolean shared) throws IOException {
        boolean held = false;
        try {
            held = channel.tryLock(0, Long.MAX_VALUE, shared) != null && isInPlace();
        } finally {
            if (held) {
                HELD.put(identity, this);
            } else {
                channel.close();
            }
        }
        return held ? Optional.of(this) : Optional.empty();
    }

    /** False once the file has been deleted or replaced, as a checkout may do: the lock is then on nothing. */
    public boolean isInPlace() throws IOException {
        return Files.exists(file) && identity.equals(identityOf(file));
    }

    private static Object identityOf(Path file) throws IOException {
        Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        return key == null ? file.toRealPath() : key;
    }

    public FileChannel channel() {
        return channel;
    }

    /** Removes the file, which is safe only while it is still locked, and lets go. */
    public void deleteAndClose() throws IOException {
        try (LockedFile held = this) {
            if (channel.isOpen() && held.isInPlace()) {
                Files.delete(file);
            }
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (HELD) {
            HELD.remove(identity, this);
            channel.close();
        }
    }
}
