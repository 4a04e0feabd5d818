package keywright.language.expression.function;

import static keywright.language.types.NativeType.BLOB;
import static keywright.language.types.NativeType.INT;
import static keywright.language.types.NativeType.TEXT;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.List;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlDuration;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.TimeUuids;
import keywright.language.types.Values;
import keywright.language.types.VectorType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** The functions that hide a value. */
final class MaskingFunctions {
    /** The most bytes of a default value, which for a vector of vectors could otherwise be vast. */
    private static final long MAX_DEFAULT_BYTES = 1 << 24;

    private MaskingFunctions() {}

    static Signature toNull(CallSite call) {
        CqlType type = call.typeOf(0, null);
        return Signature.of(List.of(type), type, arguments -> null);
    }

    static Signature toDefault(CallSite call) {
        CqlType type = call.typeOf(0, null);
        Bytes masked = defaultOf(type);
        return Signature.of(List.of(type), type, arguments -> masked);
    }

    private static Bytes defaultOf(CqlType type) {
        if (type instanceof NativeType scalar) {
            return defaultOfScalar(scalar);
        }
        if (type instanceof VectorType vector) {
            Bytes element = defaultOf(vector.element());
            if ((element.length() + 1L) * vector.dimension() > MAX_DEFAULT_BYTES) {
                throw new Refusal(ErrorCode.LIMIT_EXCEEDED, "A " + vector + " is too large to mask.", "Use mask_null.");
            }
            return CompositeValues.vector(vector, Collections.nCopies(vector.dimension(), element));
        }
        return type.isCollection()
                ? CompositeValues.list(List.of())
                : CompositeValues.tuple(type.innerTypes().stream()
                        .map(MaskingFunctions::defaultOf)
                        .toList());
    }

    private static Bytes defaultOfScalar(NativeType scalar) {
        return switch (scalar) {
            case ASCII, TEXT -> Bytes.utf8("****");
            case BLOB -> Bytes.EMPTY;
            case BOOLEAN -> Values.ofBoolean(false);
            case DATE -> Values.ofEpochDay(0);
            case DURATION -> new CqlDuration(0, 0, 0).toBytes();
            case UUID -> Bytes.wrap(new byte[2 * Long.BYTES]);
            case TIMEUUID -> TimeUuids.firstAt(0);
            default -> scalar.parse("0");
        };
    }

    static Signature replace(CallSite call) {
        CqlType type = call.typeOf(0, call.receiver());
        return Signature.of(List.of(type, type), type, arguments -> arguments.get(1));
    }

    /** Hides either what lies between a prefix and a suffix of given lengths, or those two. */
    static Signature partial(CallSite call, boolean hidesMiddle) {
        CqlType type = call.typeOf(0, TEXT);
        if (!Assignability.of(type, TEXT).suits()) {
            throw call.needs("text first");
        }
        List<CqlType> parameters =
                call.arguments().size() > 3 ? List.of(type, INT, INT, TEXT) : List.of(type, INT, INT);
        return Signature.of(parameters, type, arguments -> {
            char padding = padding(arguments.size() > 3 ? arguments.get(3) : null);
            Bytes value = arguments.get(0);
            if (value == null) {
                return null;
            }
            char[] text = value.toUtf8().toCharArray();
            long middleStart = length(arguments.get(1));
            long middleEnd = text.length - length(arguments.get(2));
            for (int i = 0; i < text.length; i++) {
                if (hidesMiddle == (i >= middleStart && i < middleEnd)) {
                    text[i] = padding;
                }
            }
            return Bytes.utf8(new String(text));
        });
    }

    private static long length(@Nullable Bytes argument) {
        return argument == null || argument.isEmpty() ? 0 : Values.toLong(argument);
    }

    private static char padding(@Nullable Bytes argument) {
        String padding = argument == null ? "*" : argument.toUtf8();
        if (padding.length() != 1) {
            throw new Refusal(ErrorCode.INVALID_FUNCTION_CALL, "A mask's padding must be a single character.", "");
        }
        return padding.charAt(0);
    }

    static Signature hash(CallSite call) {
        CqlType type = call.typeOf(0, null);
        return Signature.of(call.arguments().size() > 1 ? List.of(type, TEXT) : List.of(type), BLOB, arguments -> {
            Bytes algorithm = arguments.size() > 1 ? arguments.get(1) : null;
            MessageDigest digest = digest(algorithm == null ? "SHA-256" : algorithm.toUtf8());
            Bytes value = arguments.get(0);
            return value == null ? null : Bytes.wrap(digest.digest(value.array()));
        });
    }

    private static MessageDigest digest(String algorithm) {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException unknown) {
            throw new Refusal(
                    ErrorCode.INVALID_FUNCTION_CALL,
                    "There is no hash algorithm named '" + algorithm + "'.",
                    "Use one such as 'SHA-256' or 'SHA-512'.");
        }
    }
}
