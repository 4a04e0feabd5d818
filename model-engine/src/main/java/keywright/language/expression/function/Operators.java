package keywright.language.expression.function;

import static keywright.language.types.NativeType.ASCII;
import static keywright.language.types.NativeType.BIGINT;
import static keywright.language.types.NativeType.DATE;
import static keywright.language.types.NativeType.DECIMAL;
import static keywright.language.types.NativeType.DOUBLE;
import static keywright.language.types.NativeType.FLOAT;
import static keywright.language.types.NativeType.INT;
import static keywright.language.types.NativeType.SMALLINT;
import static keywright.language.types.NativeType.TEXT;
import static keywright.language.types.NativeType.TIMESTAMP;
import static keywright.language.types.NativeType.TINYINT;
import static keywright.language.types.NativeType.VARINT;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;

/** The operators {@code + - * / %}, and {@code -} before one operand. */
final class Operators {
    private static final MathContext DECIMAL_PRECISION = new MathContext(10_000);
    private static final int LEAST_QUOTIENT_DIGITS = 32;
    private static final int MOST_QUOTIENT_PLACES = 1000;

    private Operators() {}

    static boolean isOperator(String name) {
        return name.length() == 1 && "+-*/%".contains(name);
    }

    static List<Signature> named(String name) {
        char operator = name.charAt(0);
        List<Signature> overloads = new ArrayList<>();
        for (NativeType left : Numbers.TYPES) {
            Numbers.TYPES.forEach(right -> overloads.add(onNumbers(left, operator, right)));
        }
        if (operator == '+' || operator == '-') {
            overloads.add(TimeFunctions.shift(TIMESTAMP, operator == '-'));
            overloads.add(TimeFunctions.shift(DATE, operator == '-'));
        }
        if (operator == '+') {
            overloads.addAll(List.of(
                    concatenation(TEXT, TEXT),
                    concatenation(TEXT, ASCII),
                    concatenation(ASCII, TEXT),
                    concatenation(ASCII, ASCII)));
        }
        if (operator == '-') {
            overloads.addAll(MathFunction.NEGATE.overloads());
        }
        return overloads;
    }

    private static Signature concatenation(NativeType left, NativeType right) {
        return Signature.strict(
                List.of(left, right),
                left == right ? left : TEXT,
                operands ->
                        Bytes.utf8(operands.get(0).toUtf8() + operands.get(1).toUtf8()));
    }

    private static Signature onNumbers(NativeType left, char operator, NativeType right) {
        NativeType result = resultType(left, right);
        return Signature.strict(List.of(left, right), result, operands -> {
            Number first = Numbers.read(left, operands.get(0));
            Number second = Numbers.read(right, operands.get(1));
            try {
                return Numbers.write(result, apply(result, first, operator, second));
            } catch (ArithmeticException undefined) {
                boolean byZero = second.doubleValue() == 0 && (operator == '/' || operator == '%');
                throw new Refusal(
                        ErrorCode.FUNCTION_FAILED,
                        byZero
                                ? "A number cannot be divided by zero."
                                : "The result is beyond the range of " + result + ".",
                        "");
            }
        });
    }

    /** As wide as the wider operand, and with a fraction if either has one. */
    private static NativeType resultType(NativeType left, NativeType right) {
        boolean fraction = hasFraction(left) || hasFraction(right);
        return switch (Math.max(Numbers.width(left), Numbers.width(right))) {
            case Byte.BYTES -> TINYINT;
            case Short.BYTES -> SMALLINT;
            case Integer.BYTES -> fraction ? FLOAT : INT;
            case Long.BYTES -> fraction ? DOUBLE : BIGINT;
            default -> fraction ? DECIMAL : VARINT;
        };
    }

    private static boolean hasFraction(NativeType type) {
        return type == FLOAT || type == DOUBLE || type == DECIMAL;
    }

    /** A double is wide enough that rounding its result to a float gives what float arithmetic would. */
    private static Number apply(NativeType type, Number left, char operator, Number right) {
        return switch (type) {
            case FLOAT -> Double.valueOf(onDoubles(left.floatValue(), operator, right.floatValue()));
            case DOUBLE -> Double.valueOf(onDoubles(left.doubleValue(), operator, right.doubleValue()));
            case DECIMAL -> onDecimals(Numbers.toDecimal(left), operator, Numbers.toDecimal(right));
            default -> onIntegers(Numbers.toVarint(left), operator, Numbers.toVarint(right));
        };
    }

    private static double onDoubles(double left, char operator, double right) {
        return switch (operator) {
            case '+' -> left + right;
            case '-' -> left - right;
            case '*' -> left * right;
            case '/' -> left / right;
            default -> left % right;
        };
    }

    private static BigInteger onIntegers(BigInteger left, char operator, BigInteger right) {
        return switch (operator) {
            case '+' -> left.add(right);
            case '-' -> left.subtract(right);
            case '*' -> left.multiply(right);
            case '/' -> left.divide(right);
            default -> left.remainder(right);
        };
    }

    private static BigDecimal onDecimals(BigDecimal left, char operator, BigDecimal right) {
        return switch (operator) {
            case '+' -> left.add(right, DECIMAL_PRECISION);
            case '-' -> left.subtract(right, DECIMAL_PRECISION);
            case '*' -> left.multiply(right, DECIMAL_PRECISION);
            case '/' -> quotient(Numbers.withinLimit(left), Numbers.withinLimit(right));
            default -> Numbers.withinLimit(left).remainder(Numbers.withinLimit(right));
        };
    }

    /** At least 32 significant digits and 32 places, and no fewer places than an operand has, up to 1,000. */
    private static BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
        int wholeDigits = (dividend.precision() - dividend.scale()) - (divisor.precision() - divisor.scale());
        int places =
                Math.max(LEAST_QUOTIENT_DIGITS - Math.min(wholeDigits, 0), Math.max(dividend.scale(), divisor.scale()));
        return dividend.divide(divisor, Math.min(places, MOST_QUOTIENT_PLACES), RoundingMode.HALF_UP)
                .stripTrailingZeros();
    }
}
