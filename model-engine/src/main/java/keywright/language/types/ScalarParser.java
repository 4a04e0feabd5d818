package keywright.language.types;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.DateTimeException;
import java.util.HexFormat;
import java.util.UUID;
import java.util.regex.Pattern;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.Bytes;

/** Reads the native types from the text forms that Cassandra takes. */
final class ScalarParser {
    /** Reading a number takes time in the square of its digits, so they are limited. */
    static final int MAX_DIGITS = 100_000;

    private static final Pattern UUID_FORM = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final Pattern IPV4_FORM = Pattern.compile("\\d{1,10}(\\.\\d{1,8}){0,3}");

    private ScalarParser() {}

    static Bytes parse(NativeType type, String text) {
        try {
            return text.isEmpty() ? empty(type) : read(type, text);
        } catch (IllegalArgumentException | ArithmeticException | DateTimeException | UnknownHostException malformed) {
            throw new Refusal(
                    ErrorCode.INVALID_VALUE,
                    "'%s' is not a valid %s.".formatted(ValueText.excerpt(text), type),
                    advice(type));
        }
    }

    private static Bytes empty(NativeType type) {
        if (type == NativeType.BOOLEAN) {
            return Values.ofBoolean(false);
        }
        type.validate(Bytes.EMPTY);
        return Bytes.EMPTY;
    }

    private static Bytes read(NativeType type, String text) throws UnknownHostException {
        return switch (type) {
            case TEXT -> Bytes.utf8(text);
            case ASCII -> {
                require(text.chars().allMatch(character -> character < 0x80));
                yield Bytes.utf8(text);
            }
            case BLOB ->
                Bytes.wrap(
                        HexFormat.of().parseHex(text, text.regionMatches(true, 0, "0x", 0, 2) ? 2 : 0, text.length()));
            case BOOLEAN -> {
                require(text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"));
                yield Values.ofBoolean(Boolean.parseBoolean(text));
            }
            case TINYINT -> Values.ofWidth(Byte.BYTES, Byte.parseByte(text));
            case SMALLINT -> Values.ofWidth(Short.BYTES, Short.parseShort(text));
            case INT -> Values.ofInt(Integer.parseInt(text));
            case BIGINT, COUNTER -> Values.ofLong(Long.parseLong(text));
            case FLOAT -> Values.ofFloat(Float.parseFloat(text));
            case DOUBLE -> Values.ofDouble(Double.parseDouble(text));
            case VARINT -> Values.ofVarint(new BigInteger(withinDigitLimit(text)));
            case DECIMAL -> Values.ofDecimal(new BigDecimal(withinDigitLimit(text)));
            case DATE -> Values.ofEpochDay(TemporalText.parseEpochDay(text));
            case TIME -> Values.ofLong(TemporalText.parseNanoOfDay(text));
            case TIMESTAMP -> Values.ofLong(TemporalText.parseEpochMillis(text));
            case DURATION -> CqlDuration.parse(text).toBytes();
            case INET -> address(text);
            case UUID, TIMEUUID -> {
                require(UUID_FORM.matcher(text).matches());
                UUID uuid = UUID.fromString(text);
                require(type == NativeType.UUID || uuid.version() == 1);
                yield Values.ofUuid(uuid);
            }
        };
    }

    private static String withinDigitLimit(String number) {
        if (number.length() > MAX_DIGITS) {
            throw new Refusal(
                    ErrorCode.LIMIT_EXCEEDED, "Keywright reads numbers of at most " + MAX_DIGITS + " digits.", "");
        }
        return number;
    }

    /** Cassandra also looks host names up. Reading a value does no I/O here, so the only name known is localhost. */
    private static Bytes address(String text) throws UnknownHostException {
        if (text.contains(":")) {
            // In brackets, the text is an IPv6 literal or an error, and never a name to look up.
            String bracketed = text.startsWith("[") ? text : "[" + text + "]";
            return Bytes.wrap(InetAddress.getByName(bracketed).getAddress());
        }
        return ipv4(text.equalsIgnoreCase("localhost") ? "127.0.0.1" : text);
    }

    /** With fewer than four parts, the last one fills the bytes that are left. */
    private static Bytes ipv4(String text) {
        require(IPV4_FORM.matcher(text).matches());
        String[] parts = text.split("\\.", -1);
        long address = 0;
        for (int i = 0; i < parts.length; i++) {
            int bits = i < parts.length - 1 ? Byte.SIZE : Integer.SIZE - Byte.SIZE * i;
            long part = Long.parseLong(parts[i]);
            require(part >> bits == 0);
            address = address << bits | part;
        }
        return Values.ofInt((int) address);
    }

    static void require(boolean wellFormed) {
        if (!wellFormed) {
            throw new IllegalArgumentException("malformed value");
        }
    }

    private static String advice(NativeType type) {
        return switch (type) {
            case TEXT, ASCII -> "Only the type text takes characters outside US-ASCII.";
            case BLOB -> "Write 0x and an even number of hexadecimal digits.";
            case BOOLEAN -> "Write true or false.";
            case TINYINT -> wholeNumber(Byte.MIN_VALUE, Byte.MAX_VALUE);
            case SMALLINT -> wholeNumber(Short.MIN_VALUE, Short.MAX_VALUE);
            case INT -> wholeNumber(Integer.MIN_VALUE, Integer.MAX_VALUE);
            case BIGINT, COUNTER -> wholeNumber(Long.MIN_VALUE, Long.MAX_VALUE);
            case VARINT -> "Write a whole number.";
            case FLOAT, DOUBLE, DECIMAL -> "Write a number such as 12.5 or 1.25e1.";
            case DATE -> "Write a day of the calendar as '2024-01-31'.";
            case TIME -> "Write a time of day as '13:30:00' or '13:30:00.123456789'.";
            case TIMESTAMP -> "Write it as '2024-01-31 13:30:00+0000', or as milliseconds since 1970.";
            case DURATION ->
                "Write it as 1y2mo3w4d5h6m7s8ms9us10ns, each unit at most once and in that order, or as P1DT2H.";
            case INET -> "Write an IPv4 or IPv6 address; host names are not looked up.";
            case UUID -> "Write 32 hexadecimal digits in groups of 8-4-4-4-12.";
            case TIMEUUID -> "A timeuuid is a version 1 UUID, whose third group starts with 1; now() makes one.";
        };
    }

    private static String wholeNumber(long least, long greatest) {
        return "Write a whole number from " + least + " to " + greatest + ".";
    }
}
