package keywright.language.expression.function;

import static keywright.language.types.NativeType.BIGINT;
import static keywright.language.types.NativeType.COUNTER;
import static keywright.language.types.NativeType.DECIMAL;
import static keywright.language.types.NativeType.DOUBLE;
import static keywright.language.types.NativeType.FLOAT;
import static keywright.language.types.NativeType.INT;
import static keywright.language.types.NativeType.SMALLINT;
import static keywright.language.types.NativeType.TINYINT;
import static keywright.language.types.NativeType.VARINT;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;

/** Moves numbers between their bytes and Java's classes, narrowing them as Java's casts do. */
final class Numbers {
    static final List<NativeType> TYPES =
            List.of(TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE, VARINT, DECIMAL, COUNTER);

    /** The most digits that exact arithmetic may spell out. A short decimal such as 1e999999999 has far more. */
    static final int MAX_DIGITS = 100_000;

    private Numbers() {}

    static Number read(NativeType type, Bytes value) {
        return switch (type) {
            case FLOAT -> Float.valueOf(Values.toFloat(value));
            case DOUBLE -> Double.valueOf(Values.toDouble(value));
            case VARINT -> Values.toVarint(value);
            case DECIMAL -> Values.toDecimal(value);
            default -> Long.valueOf(Values.toLong(value));
        };
    }

    static Bytes write(NativeType type, Number number) {
        return switch (type) {
            case FLOAT -> Values.ofFloat(number.floatValue());
            case DOUBLE -> Values.ofDouble(number.doubleValue());
            case VARINT -> Values.ofVarint(toVarint(number));
            case DECIMAL -> Values.ofDecimal(toDecimal(number));
            case BIGINT, COUNTER -> Values.ofLong(toLong(number));
            default -> Values.ofWidth(width(type), number instanceof BigDecimal ? toLong(number) : number.intValue());
        };
    }

    /** The bytes that a number of the type takes; more than any for the two that have no limit. */
    static int width(NativeType type) {
        return switch (type) {
            case TINYINT -> Byte.BYTES;
            case SMALLINT -> Short.BYTES;
            case INT, FLOAT -> Integer.BYTES;
            case BIGINT, COUNTER, DOUBLE -> Long.BYTES;
            default -> Integer.MAX_VALUE;
        };
    }

    static long toLong(Number number) {
        // The low 64 bits of a tiny decimal, or of a multiple of 10^64, are known without spelling it out.
        boolean zero = number instanceof BigDecimal decimal
                && (decimal.scale() <= -Long.SIZE || decimal.scale() >= decimal.precision());
        return zero ? 0 : number.longValue();
    }

    static BigInteger toVarint(Number number) {
        return number instanceof BigInteger varint ? varint : BigInteger.valueOf(toLong(number));
    }

    /** As in Cassandra's arithmetic, a number of fixed width passes through a double. */
    static BigDecimal toDecimal(Number number) {
        if (number instanceof BigDecimal decimal) {
            return decimal;
        }
        if (number instanceof BigInteger varint) {
            return new BigDecimal(varint);
        }
        if (!Double.isFinite(number.doubleValue())) {
            throw new Refusal(ErrorCode.FUNCTION_FAILED, "A decimal cannot hold " + number + ".", "");
        }
        return BigDecimal.valueOf(number.doubleValue());
    }

    /** The decimal itself, unless writing it out without an exponent would pass {@link #MAX_DIGITS}. */
    static BigDecimal withinLimit(BigDecimal decimal) {
        if (Math.abs((long) decimal.scale()) > MAX_DIGITS) {
            throw tooManyDigits();
        }
        return decimal;
    }

    static Refusal tooManyDigits() {
        return new Refusal(
                ErrorCode.FUNCTION_FAILED,
                "This arithmetic needs more than the " + MAX_DIGITS + " digits that Keywright works with.",
                "Use a double.");
    }
}
