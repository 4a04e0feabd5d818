package keywright.language.expression.function;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.BiFunction;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;

/** The functions of one number. Each gives the type that it takes, so the logarithm of an int is an int. */
enum MathFunction {
    NEGATE,
    ABS,
    EXP,
    LOG,
    LOG10,
    ROUND;

    private static final int LEAST_DIGITS = 32;
    /** Cassandra goes up to 10,000, where one logarithm takes minutes. */
    private static final int MOST_DIGITS = 500;

    List<Signature> overloads() {
        return Numbers.TYPES.stream()
                .map(type -> Signature.unary(type, type, value -> apply(type, value)))
                .toList();
    }

    private Bytes apply(NativeType type, Bytes value) {
        Number number = Numbers.read(type, value);
        return switch (type) {
            case DECIMAL -> Values.ofDecimal(onDecimal(Numbers.toDecimal(number)));
            case VARINT -> Values.ofVarint(onDecimal(Numbers.toDecimal(number)).toBigInteger());
            case FLOAT ->
                Numbers.write(type, this == ROUND ? Math.round(number.floatValue()) : onDouble(number.doubleValue()));
            case DOUBLE -> Numbers.write(type, onDouble(number.doubleValue()));
            default -> Numbers.write(type, onInteger(number.longValue()));
        };
    }

    private Number onInteger(long number) {
        return switch (this) {
            case NEGATE -> Long.valueOf(-number);
            case ABS -> Long.valueOf(Math.abs(number));
            case ROUND -> Long.valueOf(number);
            case EXP, LOG, LOG10 -> Double.valueOf(onDouble((double) number));
        };
    }

    private double onDouble(double number) {
        return switch (this) {
            case NEGATE -> -number;
            case ABS -> Math.abs(number);
            case EXP -> Math.exp(number);
            case LOG -> Math.log(number);
            case LOG10 -> Math.log10(number);
            case ROUND -> (double) Math.round(number);
        };
    }

    private BigDecimal onDecimal(BigDecimal number) {

        return switch (this) {
            case NEGATE -> number.negate();
            case ABS -> number.abs();
            case EXP -> BigDecimalMath.exp(modestExponent(number), precisionOf(number));
            case LOG -> logarithm(number, BigDecimalMath::log);
            case LOG10 -> logarithm(number, BigDecimalMath::log10);
            case ROUND -> Numbers.withinLimit(number).setScale(0, RoundingMode.HALF_UP);
        };
    }

    private static MathContext precisionOf(BigDecimal number) {
        if (number.precision() > MOST_DIGITS) {
            throw new Refusal(
                    ErrorCode.FUNCTION_FAILED,
                    "Keywright takes exp and log of numbers of at most " + MOST_DIGITS + " digits.",
                    "Cast it to a double.");
        }
        return new MathContext(Math.max(number.precision(), LEAST_DIGITS), RoundingMode.HALF_EVEN);
    }

    private static BigDecimal modestExponent(BigDecimal number) {
        if (Math.abs(number.doubleValue()) > Numbers.MAX_DIGITS * Math.log(10)) {
            throw Numbers.tooManyDigits();
        }
        return Numbers.withinLimit(number);
    }

    private static BigDecimal logarithm(BigDecimal number, BiFunction<BigDecimal, MathContext, BigDecimal> log) {
        if (number.signum() <= 0) {
            throw new Refusal(ErrorCode.FUNCTION_FAILED, "Only a number above zero has a logarithm.", "");
        }
        MathContext precision = precisionOf(Numbers.withinLimit(number));
        // The library is quick on vast numbers and very slow on tiny ones, so those go through their reciprocal.
        if (number.floatValue() == 0) {
            MathContext finer = new MathContext(2 * precision.getPrecision());
            return log.apply(BigDecimal.ONE.divide(number, finer), precision).negate();
        }
        return log.apply(number, precision);
    }
}
