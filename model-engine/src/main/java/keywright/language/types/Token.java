package keywright.language.types;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import keywright.storage.Bytes;

/** A partition's place on the ring, as Cassandra's Murmur3Partitioner gives it. */
public final class Token {
    /** Before every partition. No key hashes to it. */
    public static final long MINIMUM = Long.MIN_VALUE;

    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int BLOCK = 2 * Long.BYTES;
    private static final long C1 = 0x87c37b91114253d5L;
    private static final long C2 = 0x4cf5ad432745937fL;

    private Token() {}

    /** The token of a partition key, given the value of each of its columns. */
    public static long of(List<Bytes> partitionKey) {
        Bytes key = serializedKey(partitionKey);
        return of(key.array(), 0, key.length());
    }

    /**
     * The bytes that are hashed, and that order two keys with one token. A key of one column is its value. In a
     * composite key, each value has a 16-bit length before it and a zero byte after it.
     */
    public static Bytes serializedKey(List<Bytes> partitionKey) {
        if (partitionKey.size() == 1) {
            return partitionKey.get(0);
        }
        int length = 0;
        for (Bytes component : partitionKey) {
            length += Short.BYTES + component.length() + 1;
        }
        ByteBuffer key = ByteBuffer.allocate(length);
        for (Bytes component : partitionKey) {
            key.putShort((short) component.length()).put(component.array()).put((byte) 0);
        }
        return Bytes.wrap(key.array());
    }

    /** The token of a {@link #serializedKey} that lies in a range of an array. It allocates nothing. */
    public static long of(byte[] bytes, int from, int to) {
        if (from == to) {
            return MINIMUM;
        }
        long hash = murmur3(bytes, from, to);
        return hash == MINIMUM ? Long.MAX_VALUE : hash;
    }

    /** The first half of Austin Appleby's MurmurHash3_x64_128, with seed 0. */
    private static long murmur3(byte[] bytes, int from, int to) {
        long h1 = 0;
        long h2 = 0;
        int position = from;
        for (; to - position >= BLOCK; position += BLOCK) {
            h1 ^= scrambleFirst((long) WORD.get(bytes, position));
            h1 = (Long.rotateLeft(h1, 27) + h2) * 5 + 0x52dce729;
            h2 ^= scrambleSecond((long) WORD.get(bytes, position + Long.BYTES));
            h2 = (Long.rotateLeft(h2, 31) + h1) * 5 + 0x38495ab5;
        }
        int middle = Math.min(position + Long.BYTES, to);
        h1 ^= scrambleFirst(tail(bytes, position, middle)) ^ (to - from);
        h2 ^= scrambleSecond(tail(bytes, middle, to)) ^ (to - from);
        h1 += h2;
        h2 += h1;
        return avalanche(h1) + avalanche(h2);
    }

    /** Cassandra departs from the standard hash here: it extends the sign of each byte after the last whole block. */
    private static long tail(byte[] bytes, int from, int to) {
        long word = 0;
        for (int i = from; i < to; i++) {
            word ^= (long) bytes[i] << (Byte.SIZE * (i - from));
        }
        return word;
    }

    private static long scrambleFirst(long word) {
        return Long.rotateLeft(word * C1, 31) * C2;
    }

    private static long scrambleSecond(long word) {
        return Long.rotateLeft(word * C2, 33) * C1;
    }

    private static long avalanche(long hash) {
        long mixed = (hash ^ hash >>> 33) * 0xff51afd7ed558ccdL;
        mixed = (mixed ^ mixed >>> 33) * 0xc4ceb9fe1a85ec53L;
        return mixed ^ mixed >>> 33;
    }
}
