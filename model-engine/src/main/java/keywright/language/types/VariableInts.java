package keywright.language.types;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/**
 * Cassandra's variable-length integers: the leading one bits of the first byte count the bytes that follow it, and all
 * the other bits are the number, the highest first.
 */
public final class VariableInts {
    private static final int PAYLOAD_BITS = 7;

    private VariableInts() {}

    /** How many bytes an unsigned number takes. */
    public static int sizeOf(long unsigned) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(unsigned | 1);
        return Math.min((bits + PAYLOAD_BITS - 1) / PAYLOAD_BITS, Long.BYTES + 1);
    }

    public static void write(long unsigned, ByteArrayOutputStream out) {
        int following = sizeOf(unsigned) - 1;
        long highBits = following == Long.BYTES ? 0 : unsigned >>> (Byte.SIZE * following);
        out.write((int) (0xff00 >> following | highBits));
        out.writeBytes(Values.ofWidth(following, unsigned).array());
    }

    static long read(ByteBuffer in) {
        int first = in.get() & 0xff;
        int following = Integer.numberOfLeadingZeros(~first & 0xff) - (Integer.SIZE - Byte.SIZE);
        long number = first & (0xff >> following);
        for (int i = 0; i < following; i++) {
            number = number << Byte.SIZE | (in.get() & 0xff);
        }
        return number;
    }

    /** Writes a signed number in zigzag form, which keeps small negative numbers short. */
    static void writeSigned(long number, ByteArrayOutputStream out) {
        write(number << 1 ^ number >> (Long.SIZE - 1), out);
    }

    static long readSigned(ByteBuffer in) {
        long zigzag = read(in);
        return zigzag >>> 1 ^ -(zigzag & 1);
    }
}
