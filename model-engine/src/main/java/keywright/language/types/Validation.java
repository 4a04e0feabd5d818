package keywright.language.types;

import java.nio.BufferUnderflowException;
import java.util.stream.IntStream;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.Bytes;

/** Decides whether bytes from outside, such as a blob or a bound value, are a value of a type. */
final class Validation {
    private static final int UUID_LENGTH = 16;

    private Validation() {}

    static void check(CqlType type, Bytes value) {
        if (!isValid(type, value)) {
            String problem = value.isEmpty()
                    ? "A value of type " + type + " cannot be empty."
                    : "%s (%s) is not a value of type %s."
                            .formatted(
                                    ValueText.excerpt(value.toString()), Amounts.count(value.length(), "byte"), type);
            throw new Refusal(ErrorCode.INVALID_VALUE, problem, "");
        }
    }

    private static boolean isValid(CqlType type, Bytes value) {
        try {
            return type instanceof NativeType scalar ? isValidScalar(scalar, value) : hasValidParts(type, value);
        } catch (BufferUnderflowException | IllegalArgumentException | ArithmeticException malformed) {
            return false;
        }
    }

    private static boolean hasValidParts(CqlType type, Bytes value) {
        return CompositeValues.of(type, value).stream()
                .allMatch(part -> part.value() == null ? !type.isCollection() : isValid(part.type(), part.value()));
    }

    private static boolean isValidScalar(NativeType type, Bytes value) {
        int length = value.length();
        return switch (type) {
            case BLOB, VARINT -> true;
            case ASCII -> IntStream.range(0, length).allMatch(i -> value.get(i) >= 0);
            case TEXT -> Bytes.utf8(value.toUtf8()).equals(value);
            case TINYINT -> length == Byte.BYTES;
            case SMALLINT -> length == Short.BYTES;
            case DATE -> length == Integer.BYTES;
            case TIME -> length == Long.BYTES;
            case DURATION -> !CqlDuration.of(value).hasMixedSigns();
            case BOOLEAN -> length <= 1;
            case INT, FLOAT -> length == 0 || length == Integer.BYTES;
            case BIGINT, COUNTER, DOUBLE, TIMESTAMP -> length == 0 || length == Long.BYTES;
            case DECIMAL -> length == 0 || length >= Integer.BYTES;
            case INET -> length == 0 || length == 4 || length == 16;
            case UUID -> length == 0 || length == UUID_LENGTH;
            case TIMEUUID -> length == 0 || (length == UUID_LENGTH && TimeUuids.version(value) == 1);
        };
    }
}
