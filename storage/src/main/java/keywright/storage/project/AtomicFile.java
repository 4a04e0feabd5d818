package keywright.storage.project;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import keywright.storage.DurableRename;
import keywright.storage.StorageException;

/** Replaces a file so that a crash or a full disk leaves the old content or the new, never a part of either. */
public final class AtomicFile {
    /** Writes a file's content, and may close the stream. If it throws, the file stays as it was. */
    public interface Content<T> {
        T writeTo(OutputStream out) throws IOException;
    }

    private static final Duration ABANDONED_AFTER = Duration.ofDays(1);

    private AtomicFile() {}

    /** Writes beside the file, syncs, and renames. An existing file keeps its permissions, and a link stays a link. */
    public static void write(Path file, byte[] content) {
        write(file, out -> {
            out.write(content);
            return file;
        });
    }

    /** The same for content that is made as it is written. A pipe or a device is written to, and never replaced. */
    public static <T> T write(Path file, Content<T> content) {
        return write(file, content, () -> {});
    }

    /** The same, with a check that runs just before the file is replaced, and that throws to leave it as it is. */
    public static <T> T write(Path file, Content<T> content, Runnable lastCheck) {
        try {
            if (Files.isRegularFile(file)) {
                return replace(file.toRealPath(), content, lastCheck);
            }
            return Files.exists(file) ? fill(file, content) : replace(file, content, lastCheck);
        } catch (IOException e) {
            throw StorageException.writing(file, e);
        }
    }

    private static <T> T replace(Path target, Content<T> content, Runnable lastCheck) throws IOException {
        // Two writers of one file must not share a draft, and the target's own name may leave no room for more.
        Path draft = target.resolveSibling(".keywright-" + UUID.randomUUID() + ".saving");
        try {
            if (Files.exists(target)) {
                if (!Files.isWritable(target)) {
                    throw new AccessDeniedException(target.toString());
                }
                Files.copy(target, draft, COPY_ATTRIBUTES);
            } else {
                Files.createFile(draft);
            }
            T result = fill(draft, content);
            try (FileChannel written = FileChannel.open(draft, WRITE)) {
                written.force(true);
            }
            lastCheck.run();
            DurableRename.replace(draft, target);
            removeAbandonedDrafts(target);
            return result;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** A process that is killed leaves its draft. Its age is told by a file just written, and so by the disk's clock. */
    private static void removeAbandonedDrafts(Path written) {
        Path folder = written.toAbsolutePath().resolveSibling("");
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".keywright-*.saving")) {
            Instant longAgo = Files.getLastModifiedTime(written).toInstant().minus(ABANDONED_AFTER);
            for (Path draft : drafts) {
                if (Files.getLastModifiedTime(draft).toInstant().isBefore(longAgo)) {
                    Files.deleteIfExists(draft);
                }
            }
        } catch (IOException | DirectoryIteratorException leftForLater) {
            // The write has succeeded, and must not be reported as failed.
        }
    }

    /** It creates nothing: a draft that was removed must not come back without its permissions. */
    private static <T> T fill(Path file, Content<T> content) throws IOException {
        try (OutputStream out = Files.newOutputStream(file, WRITE, TRUNCATE_EXISTING)) {
            return content.writeTo(out);
        }
    }
}
