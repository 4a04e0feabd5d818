package keywright.data.parsing;

import com.fasterxml.jackson.core.io.NumberInput;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Base64;
import java.util.Locale;
import java.util.UUID;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Reads a column's texts as values of a native type. It takes more spellings than CQL does, but never rounds a whole
 * number or moves a date: what a type cannot hold gives null.
 */
record ScalarReader(Notation notation) {
    static final int UUID_LENGTH = 36;

    /** Reads texts as one type. Choosing it once for a column keeps the choice out of the loop over its values. */
    interface Conversion {
        @Nullable
        Bytes read(String text);
    }

    Conversion to(NativeType type) {
        return switch (type) {
            case TEXT -> Bytes::utf8;
            case BOOLEAN -> ScalarReader::truth;
            case TINYINT -> text -> whole(text, Byte.BYTES);
            case SMALLINT -> text -> whole(text, Short.BYTES);
            case INT -> text -> whole(text, Integer.BYTES);
            case BIGINT, COUNTER -> text -> whole(text, Long.BYTES);
            case VARINT -> this::varint;
            case FLOAT, DOUBLE -> text -> floating(text, type);
            case DECIMAL -> this::decimal;
            case DATE, TIMESTAMP -> text -> instant(text, type);
            case TIME -> ScalarReader::time;
            case UUID, TIMEUUID -> text -> uuid(text, type);
            case BLOB -> this::blob;
            case INET -> text -> text.indexOf('.') < 0 && text.indexOf(':') < 0 ? null : asCql(text, type);
            case ASCII, DURATION -> text -> asCql(text, type);
        };
    }

    @Nullable
    Bytes read(String text, NativeType type) {
        return to(type).read(text);
    }

    private static @Nullable Bytes asCql(String text, NativeType type) {
        try {
            return type.parse(text);
        } catch (Refusal unfit) {
            return null;
        }
    }

    private static @Nullable Bytes truth(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "y", "1" -> Values.ofBoolean(true);
            case "false", "f", "no", "n", "0" -> Values.ofBoolean(false);
            default -> null;
        };
    }

    private @Nullable Bytes whole(String text, int width) {
        if (NumberText.isShortWhole(text)) {
            long number = Long.parseLong(text);
            int spare = Long.SIZE - width * Byte.SIZE;
            return (number << spare) >> spare == number ? Values.ofWidth(width, number) : null;
        }
        BigInteger number = integer(text);
        return number != null && number.bitLength() < width * Byte.SIZE
                ? Values.ofWidth(width, number.longValue())
                : null;
    }

    private @Nullable BigInteger integer(String text) {
        String plain = notation.number(text);
        return plain == null ? null : NumberText.whole(plain);
    }

    private @Nullable Bytes varint(String text) {
        BigInteger number = integer(text);
        return number == null ? asCql(text, NativeType.VARINT) : Values.ofVarint(number);
    }

    private @Nullable Bytes decimal(String text) {
        String plain = notation.number(text);
        if (plain == null) {
            return text.contains("E") ? asCql(text, NativeType.DECIMAL) : null;
        }
        return Values.ofDecimal(new BigDecimal(plain));
    }

    private @Nullable Bytes floating(String text, NativeType type) {
        Double nonFinite = NumberText.nonFinite(text);
        String plain = nonFinite != null ? nonFinite.toString() : notation.number(text);
        if (plain == null) {
            return null;
        }
        double number =
                type == NativeType.FLOAT ? NumberInput.parseFloat(plain, true) : NumberInput.parseDouble(plain, true);
        if (nonFinite == null && Double.isInfinite(number)) {
            return null;
        }
        return type == NativeType.FLOAT ? Values.ofFloat((float) number) : Values.ofDouble(number);
    }

    private @Nullable Bytes instant(String text, NativeType type) {
        ParsedDateTime moment = NumberText.isShortWhole(text) ? null : notation.date(text);
        moment = moment != null ? moment : notation.epoch(text);
        if (moment == null) {
            boolean signedYear = text.startsWith("+") || text.startsWith("-");
            return signedYear ? asCql(text, type) : null;
        }
        return notation.value(moment, type);
    }

    private static @Nullable Bytes time(String text) {
        long nanos = ClockText.nanoOfDay(text);
        return nanos == ClockText.NONE ? null : Values.ofLong(nanos);
    }

    /** The library reads this shape quickly, but also takes shorter groups and signs, which the checks rule out. */
    private static @Nullable Bytes uuid(String text, NativeType type) {
        boolean shaped = text.length() == UUID_LENGTH
                && text.charAt(8) == '-'
                && text.charAt(13) == '-'
                && text.charAt(18) == '-'
                && text.charAt(23) == '-'
                && text.indexOf('+') < 0;
        try {
            UUID uuid = shaped ? UUID.fromString(text) : null;
            return uuid != null && (type == NativeType.UUID || uuid.version() == 1) ? Values.ofUuid(uuid) : null;
        } catch (IllegalArgumentException notHexadecimal) {
            return null;
        }
    }

    private @Nullable Bytes blob(String text) {
        Bytes marked =
                text.startsWith("0x") || text.startsWith("\\x") ? asCql(text.substring(2), NativeType.BLOB) : null;
        if (marked != null || notation.blobsAreHexadecimal()) {
            return marked != null ? marked : asCql(text, NativeType.BLOB);
        }
        try {
            return text.length() % 4 == 0 ? Bytes.wrap(Base64.getDecoder().decode(text)) : null;
        } catch (IllegalArgumentException notBase64) {
            return null;
        }
    }
}
