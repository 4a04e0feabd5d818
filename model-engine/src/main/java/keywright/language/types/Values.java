package keywright.language.types;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.UUID;
import keywright.storage.Bytes;

/** Makes and reads the values of the native types. Text is {@link Bytes#utf8}. No reader takes an empty value. */
public final class Values {
    public static final long MILLIS_PER_DAY = 86_400_000L;

    private static final Bytes TRUE = Bytes.wrap(new byte[] {1});
    private static final Bytes FALSE = Bytes.wrap(new byte[] {0});

    private Values() {}

    public static Bytes ofBoolean(boolean value) {
        return value ? TRUE : FALSE;
    }

    static boolean toBoolean(Bytes value) {
        return value.get(0) != 0;
    }

    public static Bytes ofInt(int value) {
        return ofWidth(Integer.BYTES, value);
    }

    /** A bigint, a counter, a timestamp in milliseconds since 1970, or a time in nanoseconds since midnight. */
    public static Bytes ofLong(long value) {
        return ofWidth(Long.BYTES, value);
    }

    /** The low bytes of a number, the highest first: one for a tinyint, two for a smallint. */
    public static Bytes ofWidth(int width, long value) {
        byte[] bytes = new byte[width];
        for (int i = 0; i < width; i++) {
            bytes[width - 1 - i] = (byte) (value >> (Byte.SIZE * i));
        }
        return Bytes.wrap(bytes);
    }

    public static int toInt(Bytes value) {
        return (int) toLong(value);
    }

    /** A signed number of any width: a tinyint, smallint, int, bigint, counter, timestamp or time. */
    public static long toLong(Bytes value) {
        long number = value.get(0);
        for (int i = 1; i < value.length(); i++) {
            number = number << Byte.SIZE | (value.get(i) & 0xff);
        }
        return number;
    }

    public static Bytes ofFloat(float value) {
        return ofInt(Float.floatToIntBits(value));
    }

    public static float toFloat(Bytes value) {
        return Float.intBitsToFloat(toInt(value));
    }

    public static Bytes ofDouble(double value) {
        return ofLong(Double.doubleToLongBits(value));
    }

    public static double toDouble(Bytes value) {
        return Double.longBitsToDouble(toLong(value));
    }

    public static Bytes ofVarint(BigInteger value) {
        return Bytes.wrap(value.toByteArray());
    }

    public static BigInteger toVarint(Bytes value) {
        return new BigInteger(value.array());
    }

    public static Bytes ofDecimal(BigDecimal value) {
        byte[] unscaled = value.unscaledValue().toByteArray();
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + unscaled.length);
        return Bytes.wrap(bytes.putInt(value.scale()).put(unscaled).array());
    }

    /** A value that has a scale and no digits is zero. Cassandra accepts such a blob as a decimal. */
    public static BigDecimal toDecimal(Bytes value) {
        int digits = value.length() - Integer.BYTES;
        BigInteger unscaled = digits == 0 ? BigInteger.ZERO : new BigInteger(value.array(), Integer.BYTES, digits);
        return new BigDecimal(unscaled, value.buffer().getInt());
    }

    /** A date, which is stored as an unsigned count of days with 1970-01-01 at the middle of its range. */
    public static Bytes ofEpochDay(long day) {
        return ofInt(dateNumber(day));
    }

    /** The unsigned number that a date is stored as, from its days since 1970. */
    public static int dateNumber(long day) {
        return (int) day ^ Integer.MIN_VALUE;
    }

    public static int toEpochDay(Bytes date) {
        return toInt(date) ^ Integer.MIN_VALUE;
    }

    public static Bytes ofUuid(UUID value) {
        return Bytes.wrap(ByteBuffer.allocate(2 * Long.BYTES)
                .putLong(value.getMostSignificantBits())
                .putLong(value.getLeastSignificantBits())
                .array());
    }

    static UUID toUuid(Bytes value) {
        ByteBuffer bytes = value.buffer();
        return new UUID(bytes.getLong(), bytes.getLong());
    }

    /** The instant of a timestamp, a timeuuid or the start of a date, in milliseconds since 1970. */
    public static long toEpochMillis(CqlType type, Bytes value) {
        if (type == NativeType.DATE) {
            return toEpochDay(value) * MILLIS_PER_DAY;
        }
        return type == NativeType.TIMEUUID ? TimeUuids.epochMillis(value) : toLong(value);
    }
}
