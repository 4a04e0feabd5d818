package keywright.storage.store;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.h2.mvstore.Cursor;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.type.ByteArrayDataType;
import org.jspecify.annotations.Nullable;

/**
 * The {@link RecordLayout} in a file of H2's MVStore, whose commits are whole or absent after a crash.
 *
 * <p>MVStore has no checksum over a page's contents. So each commit also writes a {@link Seal}, with the sum of all
 * records' checksums.
 */
final class RecordFile implements AutoCloseable {
    /**
     * The layout of {@link RecordLayout} and {@link Seal}, and the meaning that users of the store give to keys. Format 2
     * allows column numbers of 64 bits, so a file of format 1 is also a valid one of format 2.
     */
    static final int FORMAT = 2;

    /** MVStore holds a commit in memory several times over, as pages and as the buffer that it writes. */
    private static final long LARGEST_COMMIT = Math.min(Runtime.getRuntime().maxMemory() / 32, 256 << 20);

    private static final int CACHE_MEGABYTES = (int) Math.max(1, Math.min(LARGEST_COMMIT >> 20, 16));

    /** Sorts before every record. */
    private static final byte[] SEAL_KEY = {0};

    /**
     * What the file holds as of one commit.
     *
     * @param commit counts up over the life of the folder
     * @param bytes the length of all keys and values
     */
    record Seal(int format, long commit, long checksum, long bytes) {
        /** In every format, the seal begins with a checksum of its other bytes, and then the format. */
        byte[] encode() {
            byte[] fields = ByteBuffer.allocate(Integer.BYTES + 3 * Long.BYTES)
                    .putInt(format)
                    .putLong(commit)
                    .putLong(checksum)
                    .putLong(bytes)
                    .array();
            return ByteBuffer.allocate(Long.BYTES + fields.length)
                    .putLong(checksumOf(SEAL_KEY, fields))
                    .put(fields)
                    .array();
        }

        private static Seal decode(byte[] value) {
            ByteBuffer buffer = ByteBuffer.wrap(value);
            if (buffer.getLong() != checksumOf(SEAL_KEY, Arrays.copyOfRange(value, Long.BYTES, value.length))) {
                throw new IllegalStateException("The seal does not match its checksum.");
            }
            return new Seal(buffer.getInt(), buffer.getLong(), buffer.getLong(), buffer.getLong());
        }
    }

    private final MVStore store;
    private final MVMap<byte[], byte[]> records;
    private long checksum;
    private long bytes;

    private RecordFile(MVStore.Builder builder, Path file) {
        // Left to itself, MVStore commits in the background and when its buffer is full, in the middle of a batch.
        store = builder.fileName(file.toAbsolutePath().toString())
                .autoCommitDisabled()
                .autoCommitBufferSize(0)
                .cacheSize(CACHE_MEGABYTES)
                .open();
        try {
            records = store.openMap(
                    "records",
                    new MVMap.Builder<byte[], byte[]>()
                            .keyType(ByteArrayDataType.INSTANCE)
                            .valueType(ByteArrayDataType.INSTANCE));
            Seal seal = seal();
            checksum = seal.checksum();
            bytes = seal.bytes();
        } catch (RuntimeException failure) {
            store.closeImmediately();
            throw failure;
        }
    }

    static RecordFile forReading(Path file) {
        return new RecordFile(new MVStore.Builder().readOnly(), file);
    }

    static RecordFile forWriting(Path file) {
        return new RecordFile(new MVStore.Builder(), file);
    }

    /** That of the last commit, or one of commit 0 if there has been none. */
    Seal seal() {
        byte[] value = records.get(SEAL_KEY);
        return value == null ? new Seal(FORMAT, 0, 0, 0) : Seal.decode(value);
    }

    boolean matchesSeal() {
        long sum = 0;
        for (Cursor<byte[], byte[]> cursor = afterSeal(); cursor.hasNext(); ) {
            sum += checksumOf(cursor.next(), cursor.getValue());
        }
        return sum == checksum;
    }

    /** Only for a file that {@link #matchesSeal}. Empty if the rows do not fit in memory. */
    Optional<StoreContents> read(StoreMemory memory) {
        RecordLayout.Reader reader = new RecordLayout.Reader();
        for (Cursor<byte[], byte[]> cursor = afterSeal(); cursor.hasNext(); ) {
            byte[] key = cursor.next();
            if (!memory.admitsRecord(cursor.getValue().length)) {
                return Optional.empty();
            }
            reader.add(key, cursor.getValue());
        }
        memory.loaded();
        return Optional.of(reader.contents());
    }

    private Cursor<byte[], byte[]> afterSeal() {
        return records.cursor(Arrays.copyOf(SEAL_KEY, SEAL_KEY.length + 1));
    }

    /**
     * Takes the file from {@code before}, which it must hold, to {@code after}, and waits for the disk. If the change is
     * too large for one commit it returns false, with nothing written, and this object can only be closed.
     */
    boolean tryAppend(StoreContents before, StoreContents after, long commit) {
        RecordLayout.changes(before, after, (key, value) -> {
            if (!isFull()) {
                change(key, value);
            }
        });
        if (isFull()) {
            return false;
        }
        finish(commit);
        return true;
    }

    /** Writes a new file, in as many pieces as memory demands, and waits for the disk. It is of no use until then. */
    void fill(StoreContents contents, long commit) {
        RecordLayout.changes(StoreContents.EMPTY, contents, (key, value) -> {
            change(key, value);
            if (isFull()) {
                store.commit();
            }
        });
        finish(commit);
    }

    private boolean isFull() {
        return store.getUnsavedMemory() > LARGEST_COMMIT;
    }

    private void finish(long commit) {
        records.put(SEAL_KEY, new Seal(FORMAT, commit, checksum, bytes).encode());
        store.commit();
        store.sync();
    }

    private void change(byte[] key, byte @Nullable [] value) {
        byte[] old = value == null ? records.remove(key) : records.put(key, value);
        if (old != null) {
            checksum -= checksumOf(key, old);
            bytes -= key.length + old.length;
        }
        if (value != null) {
            checksum += checksumOf(key, value);
            bytes += key.length + value.length;
        }
    }

    private static long checksumOf(byte[] key, byte[] value) {
        CRC32C crc = new CRC32C();
        crc.update(key);
        crc.update(key.length);
        crc.update(value);
        return crc.getValue();
    }

    long fileSize() {
        return store.getFileStore().size();
    }

    /** Writes nothing: MVStore's orderly close would commit the half of a batch that a failure left behind. */
    @Override
    public void close() {
        store.closeImmediately();
    }
}
