package keywright.storage;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Puts a finished file in place of another, so that the change survives a loss of power.
 *
 * <p>POSIX makes a rename atomic, but durable only once its folder is synced. Windows cannot open a folder to sync it,
 * so the file is synced under its new name. It also refuses the rename while another program has either file open, as
 * virus scanners and indexers do for a moment after each write, so a refused rename is tried again.
 */
public final class DurableRename {
    private static final int ATTEMPTS = 40;
    private static final Duration PAUSE = Duration.ofMillis(50);

    interface Rename {
        void attempt() throws IOException;
    }

    private DurableRename() {}

    /** The content of {@code from} must already be on the disk. */
    public static void replace(Path from, Path to) throws IOException {
        retryWhileInUse(() -> Files.move(from, to, ATOMIC_MOVE));
        syncName(to);
    }

    static void retryWhileInUse(Rename rename) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                rename.attempt();
                return;
            } catch (FileSystemException refused) {
                if (attempt == ATTEMPTS || !mayBeInUse(refused)) {
                    throw refused;
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }

    /** Windows answers "access is denied" or "sharing violation", for which Java has no class of its own. */
    private static boolean mayBeInUse(FileSystemException refused) {
        return refused instanceof AccessDeniedException || refused.getClass() == FileSystemException.class;
    }

    /** Makes the name of a new file or folder durable, where the file system offers that. */
    public static void syncName(Path entry) {
        boolean isPosix = entry.getFileSystem().supportedFileAttributeViews().contains("posix");
        Path folder = entry.toAbsolutePath().resolveSibling(".");
        try (FileChannel channel = isPosix ? FileChannel.open(folder, READ) : FileChannel.open(entry, WRITE)) {
            channel.force(true);
        } catch (IOException notOffered) {
            // Network and shared folders often refuse. The change has been made, so it must not be reported as failed.
        }
    }
}
