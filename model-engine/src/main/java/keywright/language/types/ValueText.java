package keywright.language.types;

import static java.util.stream.Collectors.joining;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import keywright.language.types.CompositeValues.Part;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** Spells values as CQL literals and as plain text. */
final class ValueText {
    private static final int EXCERPT_LENGTH = 60;
    // Outside the years 1 to 9999, the text of a timestamp does not read back.
    private static final long FIRST_SPELLED_MILLIS = -62_135_596_800_000L;
    private static final long LAST_SPELLED_MILLIS = 253_402_300_799_999L;

    private ValueText() {}

    static String display(CqlType type, @Nullable Bytes value) {
        return value != null && type instanceof NativeType scalar ? plain(scalar, value) : literal(type, value);
    }

    static String literal(CqlType type, @Nullable Bytes value) {
        if (value == null) {
            return "null";
        }
        if (type instanceof NativeType scalar) {
            return scalarLiteral(scalar, value);
        }
        List<String> parts = new ArrayList<>();
        for (Part part : CompositeValues.of(type, value)) {
            parts.add(literal(part.type(), part.value()));
        }
        if (type instanceof MapType) {
            return braces(parts.size() / 2, i -> parts.get(2 * i) + ": " + parts.get(2 * i + 1));
        }
        if (type instanceof UserType user) {
            return braces(parts.size(), i -> user.fields().get(i).name() + ": " + parts.get(i));
        }
        if (type instanceof SetType) {
            return braces(parts.size(), parts::get);
        }
        String joined = String.join(", ", parts);
        return type instanceof TupleType ? "(" + joined + ")" : "[" + joined + "]";
    }

    static String braces(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(joining(", ", "{", "}"));
    }

    private static String scalarLiteral(NativeType type, Bytes value) {
        if (value.isEmpty() && !type.isString() && type != NativeType.BLOB) {
            return "blob_as_" + type + "(0x)";
        }
        return switch (type) {
            case ASCII, TEXT, INET, DATE, TIME -> quoted(plain(type, value));
            case TIMESTAMP -> {
                long millis = Values.toLong(value);
                boolean readsBack = millis >= FIRST_SPELLED_MILLIS && millis <= LAST_SPELLED_MILLIS;
                yield readsBack ? quoted(plain(type, value)) : Long.toString(millis);
            }
            default -> plain(type, value);
        };
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    static String plain(NativeType type, Bytes value) {
        if (value.isEmpty() && type != NativeType.BLOB) {
            return "";
        }
        return switch (type) {
            case ASCII, TEXT -> value.toUtf8();
            case BLOB -> value.toString();
            case BOOLEAN -> Boolean.toString(Values.toBoolean(value));
            case TINYINT, SMALLINT, INT, BIGINT, COUNTER -> Long.toString(Values.toLong(value));
            case FLOAT -> Float.toString(Values.toFloat(value));
            case DOUBLE -> Double.toString(Values.toDouble(value));
            case VARINT -> Values.toVarint(value).toString();
            case DECIMAL -> Values.toDecimal(value).toString();
            case DATE -> LocalDate.ofEpochDay(Values.toEpochDay(value)).toString();
            case TIME -> TemporalText.time(Values.toLong(value));
            case TIMESTAMP -> TemporalText.timestamp(Values.toLong(value));
            case DURATION -> {
                String spelling = CqlDuration.of(value).toString();
                yield spelling.isEmpty() ? "0s" : spelling;
            }
            case INET -> address(value);
            case UUID, TIMEUUID -> Values.toUuid(value).toString();
        };
    }

    private static String address(Bytes value) {
        try {
            return InetAddress.getByAddress(value.array()).getHostAddress();
        } catch (UnknownHostException wrongLength) {
            throw new IllegalArgumentException(wrongLength);
        }
    }

    /** The start of a user's text, short enough to quote in a message. */
    static String excerpt(String text) {
        return text.length() <= EXCERPT_LENGTH ? text : text.substring(0, EXCERPT_LENGTH) + "...";
    }
}
