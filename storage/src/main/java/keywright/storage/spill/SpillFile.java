package keywright.storage.spill;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Files;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import keywright.storage.StorageException;

/**
 * Blocks of bytes in a temporary file. The system deletes the file when it is closed, when nothing refers to it any
 * more, or when the process ends in any way. Any thread may use it.
 *
 * <p>The channel is asynchronous because an ordinary one closes when a thread that uses it is interrupted, so that
 * cancelling one reader would take the file from all.
 */
public final class SpillFile implements AutoCloseable {
    /** The channel copies each transfer through a native buffer of this size, which its thread then keeps. */
    private static final int LONGEST_TRANSFER = 1 << 20;

    private static final Cleaner CLEANER = Cleaner.create();

    private final AsynchronousFileChannel channel;
    private final Cleaner.Cleanable closing;
    private final AtomicLong length = new AtomicLong();

    /** Where a block lies. */
    public record Extent(long start, int length) {}

    public SpillFile() {
        try {
            channel = AsynchronousFileChannel.open(
                    Files.createTempFile("keywright-", ".spill"), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(e);
        }
        closing = CLEANER.register(this, closer(channel));
    }

    private static Runnable closer(AsynchronousFileChannel channel) {
        return () -> {
            try {
                channel.close();
            } catch (IOException e) {
                throw failure(e);
            }
        };
    }

    public Extent append(byte[] block) {
        Extent extent = new Extent(length.getAndAdd(block.length), block.length);
        transfer(block, extent.start(), channel::write);
        return extent;
    }

    public ByteBuffer read(Extent extent) {
        byte[] block = new byte[extent.length()];
        transfer(block, extent.start(), channel::read);
        return ByteBuffer.wrap(block);
    }

    private void transfer(byte[] block, long start, BiFunction<ByteBuffer, Long, Future<Integer>> operation) {
        try {
            for (int done = 0; done < block.length; ) {
                ByteBuffer next = ByteBuffer.wrap(block, done, Math.min(LONGEST_TRANSFER, block.length - done));
                int moved = operation.apply(next, start + done).get();
                if (moved < 0) {
                    throw failure(new EOFException("it is cut off"));
                }
                done += moved;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw failure(e.getCause() == null ? e : e.getCause());
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    private static StorageException failure(Throwable cause) {
        return new StorageException(
                "The data does not fit in memory, and a temporary file for it in "
                        + System.getProperty("java.io.tmpdir") + " cannot be used: " + cause.getMessage()
                        + ". Make room there, name another folder (KEYWRIGHT_OPTS=-Djava.io.tmpdir=FOLDER), or allow"
                        + " more memory (KEYWRIGHT_OPTS=-Xmx16g).",
                cause);
    }

    @Override
    public void close() {
        closing.clean();
    }
}
