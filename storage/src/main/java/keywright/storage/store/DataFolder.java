package keywright.storage.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import keywright.storage.DurableRename;
import keywright.storage.StorageException;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;

/** The durable copy of a store's contents. The folder is made when there is first something to keep. Not thread-safe. */
final class DataFolder {
    private static final String FILE_NAME = "rows.mv";

    /** The file is written afresh when it is this many times the size of its records, and this many bytes more. */
    private static final int SLACK_FACTOR = 4;

    private static final long SLACK_BYTES = 4 << 20;

    private final Path folder;
    private final Path file;
    private @Nullable FolderLock lock;
    private @Nullable RecordFile openFile;
    private StoreContents saved = StoreContents.EMPTY;
    private long lastCommit;

    /** False when the file is missing, or after a failure that leaves unknown which commit it holds. */
    private boolean fileHoldsSaved;

    DataFolder(Path folder) {
        this.folder = folder;
        this.file = folder.resolve(FILE_NAME);
    }

    boolean isAt(Path other) {
        try {
            return Files.isSameFile(folder, other);
        } catch (IOException notThere) {
            return false;
        }
    }

    /** Reads and checks the whole file, changing nothing in it. It holds the folder, unless it will or may only read. */
    StoreContents load(boolean onlyToRead, StoreMemory memory) {
        boolean readOnly = onlyToRead || !mayBeWritten();
        try {
            if (readOnly ? Files.exists(folder.resolve(FolderLock.FILE_NAME)) : Files.exists(folder)) {
                lock = readOnly ? FolderLock.forReading(folder) : FolderLock.forWriting(folder);
                lastCommit = lock.acknowledgedCommit();
            }
            if (lastCommit > 0 || Files.exists(file)) {
                saved = readFile(memory);
                fileHoldsSaved = true;
            }
            if (readOnly) {
                close();
            }
            return saved;
        } catch (IOException failure) {
            close();
            throw StorageException.reading(folder, failure);
        } catch (StorageException | OutOfMemoryError failure) {
            close();
            throw failure;
        }
    }

    private boolean mayBeWritten() {
        Path lockFile = folder.resolve(FolderLock.FILE_NAME);
        return Files.isWritable(Files.exists(lockFile) ? lockFile : folder);
    }

    private StoreContents readFile(StoreMemory memory) throws IOException {
        if (Files.notExists(file) || Files.size(file) == 0) {
            throw damaged("it is missing or empty");
        }
        // Tells a file that may not be read from one that is damaged, which MVStore does not.
        Files.newByteChannel(file).close();
        lastCommit = check().commit();
        try (RecordFile records = RecordFile.forReading(file)) {
            return records.read(memory).orElseThrow(() -> StoreMemory.exceeded("The rows in " + folder));
        }
    }

    private RecordFile.Seal check() {
        try (RecordFile records = RecordFile.forReading(file)) {
            RecordFile.Seal seal = records.seal();
            if (seal.format() > RecordFile.FORMAT) {
                throw new StorageException("The rows in " + file + " are in format " + seal.format()
                        + ", and this Keywright reads up to format " + RecordFile.FORMAT
                        + ". Open them with a newer one.");
            }
            if (seal.commit() < Math.max(1, lastCommit)) {
                throw damaged("its latest rows are missing");
            }
            if (!records.matchesSeal()) {
                throw damaged("its rows do not match their checksum");
            }
            return seal;
        } catch (StorageException failure) {
            throw failure;
        } catch (RuntimeException | AssertionError | OutOfMemoryError failure) {
            // On damaged bytes MVStore may throw anything, or try to allocate gigabytes.
            StorageException damage = damaged("its structure cannot be read");
            damage.addSuppressed(failure);
            throw damage;
        }
    }

    private StorageException damaged(String how) {
        return new StorageException("The rows file " + file + " is damaged: " + how + ". It was left as it is. Restore "
                + folder.getFileName()
                + " from a backup, or move it away to open the project without its written rows.");
    }

    boolean holds(StoreContents contents) {
        return fileHoldsSaved ? contents.equals(saved) : lastCommit == 0 && contents.isEmpty();
    }

    /** Makes the contents durable. After a failure it may be called again. */
    void save(StoreContents contents) {
        write(contents, false);
    }

    /** Puts the contents in place of whatever the folder holds. */
    void replace(StoreContents contents) {
        if (!contents.isEmpty() || Files.exists(folder)) {
            write(contents, true);
        }
    }

    private void write(StoreContents contents, boolean mayReplace) {
        try {
            FolderLock held = hold(mayReplace);
            lastCommit++;
            boolean appends = fileHoldsSaved && Files.exists(file) && !isWasteful();
            fileHoldsSaved = false;
            if (!appends || !openFile().tryAppend(saved, contents, lastCommit)) {
                rewrite(contents);
            }
            held.acknowledge(lastCommit);
            saved = contents;
            fileHoldsSaved = true;
        } catch (IOException failure) {
            throw StorageException.writing(file, failure);
        } catch (MVStoreException failure) {
            Throwable cause = failure;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            if (cause instanceof OutOfMemoryError full) {
                throw full;
            }
            throw StorageException.writing(file, new IOException(cause.getMessage(), failure));
        }
    }

    /** Makes sure that the folder is there, is held, and has no rows that this process has not seen. */
    private FolderLock hold(boolean mayReplace) throws IOException {
        if (lock != null && lock.isInPlace()) {
            if (lock.acknowledgedCommit() > lastCommit) {
                throw writtenByAnother();
            }
            return lock;
        }
        close();
        Files.createDirectories(folder);
        DurableRename.syncName(folder);
        FolderLock claimed = FolderLock.forWriting(folder);
        if (!mayReplace && Files.exists(file)) {
            claimed.close();
            throw writtenByAnother();
        }
        lastCommit = claimed.acknowledgedCommit();
        lock = claimed;
        return claimed;
    }

    private StorageException writtenByAnother() {
        return new StorageException("Something else has written rows to " + folder
                + " since this project was opened. Open it again, or save it under another name.");
    }

    private boolean isWasteful() {
        return openFile().fileSize() > SLACK_FACTOR * openFile().seal().bytes() + SLACK_BYTES;
    }

    private RecordFile openFile() {
        if (openFile == null) {
            openFile = RecordFile.forWriting(file);
        }
        return openFile;
    }

    /** A new file takes the old one's place only when it is complete. */
    private void rewrite(StoreContents contents) throws IOException {
        closeFile();
        Path fresh = folder.resolve(FILE_NAME + ".new");
        Files.deleteIfExists(fresh);
        try (RecordFile records = RecordFile.forWriting(fresh)) {
            records.fill(contents, lastCommit);
        }
        DurableRename.replace(fresh, file);
    }

    private void closeFile() {
        if (openFile != null) {
            openFile.close();
            openFile = null;
        }
    }

    void close() {
        closeFile();
        try {
            if (lock != null) {
                lock.close();
                lock = null;
            }
        } catch (IOException failure) {
            throw StorageException.writing(folder, failure);
        }
    }
}
