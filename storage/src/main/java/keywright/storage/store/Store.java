package keywright.storage.store;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.UnaryOperator;
import keywright.storage.StorageException;
import org.jspecify.annotations.Nullable;

/**
 * Holds {@link StoreContents} in memory and, if it has a folder, keeps a durable copy there. Readers never touch the file.
 * It is thread-safe. Trouble with the folder is a {@link StorageException}.
 */
public final class Store implements AutoCloseable {
    private final Object updating = new Object();
    private final StoreMemory memory = new StoreMemory();
    private volatile StoreContents contents = StoreContents.EMPTY;
    private @Nullable DataFolder folder;

    private Store() {}

    public static Store inMemory() {
        return new Store();
    }

    /**
     * Loads a folder's rows and keeps other processes out of it. A folder that is not there is made by the first commit
     * that has something to keep.
     */
    public static Store open(Path folder) {
        Store store = new Store();
        DataFolder data = new DataFolder(folder);
        uninterruptibly(() -> store.contents = data.load(false, store.memory));
        store.folder = data;
        return store;
    }

    /** A store in memory that begins with a folder's rows. The folder is neither changed nor held. */
    public static Store openReadOnly(Path folder) {
        Store store = new Store();
        DataFolder data = new DataFolder(folder);
        uninterruptibly(() -> store.contents = data.load(true, store.memory));
        return store;
    }

    /** A snapshot, committed or not. */
    public StoreContents contents() {
        return contents;
    }

    /** Applies a batch. Snapshots and commits have all of it or none of it; if the change throws, none. */
    public void update(UnaryOperator<StoreContents> change) {
        synchronized (updating) {
            contents = change.apply(contents);
        }
    }

    /** Throws a {@link StorageException} if the heap is too full of rows to take this write, commit it and open it again. */
    public void requireRoom(Mutation mutation) {
        synchronized (updating) {
            memory.requireRoom(mutation);
        }
    }

    /** Returns when all earlier updates are on the disk. One call serves any number of them. */
    public synchronized void commit() {
        DataFolder data = folder;
        StoreContents snapshot = contents;
        if (data != null && !data.holds(snapshot)) {
            uninterruptibly(() -> data.save(snapshot));
        }
    }

    /** Commits to another folder, in place of any rows there, and keeps to it from now on. The old one is let go as it is. */
    public synchronized void saveAs(Path newFolder) {
        DataFolder old = folder;
        if (old != null && old.isAt(newFolder)) {
            commit();
            return;
        }
        DataFolder data = new DataFolder(newFolder);
        try {
            uninterruptibly(() -> data.replace(contents));
        } catch (StorageException failure) {
            data.close();
            throw failure;
        }
        folder = data;
        if (old != null) {
            old.close();
        }
    }

    /** Writes the contents to another folder, in place of any rows there. */
    public void copyTo(Path otherFolder) {
        DataFolder copy = new DataFolder(otherFolder);
        try {
            uninterruptibly(() -> copy.replace(contents));
        } finally {
            copy.close();
        }
    }

    /** Lets go of the folder. What was not committed is not kept. */
    @Override
    public synchronized void close() {
        if (folder != null) {
            folder.close();
            folder = null;
        }
    }

    /** Runs file work on a private thread, since interrupting a thread closes any channel that it is using. */
    private static void uninterruptibly(Runnable work) {
        try {
            CompletableFuture.runAsync(work, task -> new Thread(task, "keywright-store").start())
                    .join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof OutOfMemoryError) {
                throw StoreMemory.exceeded("The written rows");
            }
            throw wrapped.getCause() instanceof StorageException failure ? failure : wrapped;
        }
    }
}
