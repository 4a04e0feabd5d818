package keywright.language.types;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.UUID;
import keywright.language.types.CompositeValues.Part;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Encodes values so that their bytes sort as {@link ValueOrder} does, and none is a prefix of another. Stored keys are
 * made of these bytes, so the encoding is part of the file format.
 */
final class OrderedBytes {
    // The byte before each value and each part, in the order in which they must sort.
    private static final int END = 0;
    private static final int NULL = 1;
    private static final int EMPTY = 2;
    private static final int PRESENT = 3;

    private byte[] bytes;
    private int length;

    private OrderedBytes(int capacity) {
        bytes = new byte[capacity];
    }

    static Bytes of(CqlType type, Bytes value) {
        OrderedBytes encoder = new OrderedBytes(value.length() + 3);
        encoder.value(type, value);
        return Bytes.copyOf(encoder.bytes, 0, encoder.length);
    }

    private void value(CqlType type, @Nullable Bytes value) {
        if (value == null || value.isEmpty()) {
            put(value == null ? NULL : EMPTY);
            return;
        }
        put(PRESENT);
        if (type instanceof NativeType scalar) {
            scalar(scalar, value);
            return;
        }
        // Trailing nulls are left out, so that a stored key keeps its bytes when its user type gains a field.
        int end = length;
        for (Part part : CompositeValues.of(type, value)) {
            value(part.type(), part.value());
            if (part.value() != null) {
                end = length;
            }
        }
        length = end;
        put(END);
    }

    private void scalar(NativeType type, Bytes value) {
        switch (type) {
            case ASCII, TEXT, BLOB, INET, DURATION -> terminated(value.array());
            case DATE, TIME -> unsigned(value.length(), Values.toLong(value));
            case TINYINT, SMALLINT, INT, BIGINT, COUNTER, TIMESTAMP -> signed(value.length(), Values.toLong(value));
            case BOOLEAN -> put(Values.toBoolean(value) ? 1 : 0);
            case FLOAT -> floating(Float.BYTES, Float.floatToIntBits(Values.toFloat(value)));
            case DOUBLE -> floating(Double.BYTES, Double.doubleToLongBits(Values.toDouble(value)));
            case VARINT -> varint(Values.toVarint(value));
            case DECIMAL -> decimal(Values.toDecimal(value));
            case UUID, TIMEUUID -> {
                UUID uuid = Values.toUuid(value);
                unsigned(Long.BYTES, ValueOrder.highRank(uuid));
                unsigned(Long.BYTES, ValueOrder.lowRank(type, uuid));
            }
        }
    }

    /** A zero byte becomes 00 ff, and 00 00 marks the end. */
    private void terminated(byte[] content) {
        for (byte next : content) {
            put(next);
            if (next == 0) {
                put(0xff);
            }
        }
        unsigned(2, 0);
    }

    /** Sign and magnitude become two's complement. */
    private void floating(int width, long bits) {
        signed(width, bits < 0 ? bits ^ (signBit(width) - 1) : bits);
    }

    /** The length, negated for a negative number, and then the shortest two's complement. */
    private void varint(BigInteger number) {
        byte[] shortest = number.toByteArray();
        signed(Integer.BYTES, number.signum() < 0 ? -shortest.length : shortest.length);
        for (byte next : shortest) {
            put(next);
        }
    }

    /** The sign, and then the exponent and the significant digits, inverted for a negative number. */
    private void decimal(BigDecimal number) {
        put(number.signum() + 1);
        if (number.signum() == 0) {
            return;
        }
        String digits = number.unscaledValue().abs().toString();
        int significant = digits.length();
        while (digits.charAt(significant - 1) == '0') {
            significant--;
        }
        int start = length;
        signed(Long.BYTES, (long) digits.length() - number.scale());
        terminated(digits.substring(0, significant).getBytes(UTF_8));
        if (number.signum() < 0) {
            for (int i = start; i < length; i++) {
                bytes[i] = (byte) ~bytes[i];
            }
        }
    }

    private void signed(int width, long number) {
        unsigned(width, number ^ signBit(width));
    }

    private static long signBit(int width) {
        return 1L << (Byte.SIZE * width - 1);
    }

    private void unsigned(int width, long number) {
        for (int i = width - 1; i >= 0; i--) {
            put((int) (number >> (Byte.SIZE * i)));
        }
    }

    private void put(int next) {
        if (length == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * length);
        }
        bytes[length++] = (byte) next;
    }
}
