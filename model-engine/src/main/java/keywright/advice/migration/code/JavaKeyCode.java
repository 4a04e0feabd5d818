package keywright.advice.migration.code;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import keywright.data.dataset.CalendarUnit;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;

/** With the types that the Apache Java driver binds. */
final class JavaKeyCode extends KeyCode {
    private static final String DAY = "LocalDate.ofEpochDay(Math.floorDiv(%s, 86400000L))";
    private static final List<String> IMPORTS = List.of(
            "java.math.BigDecimal",
            "java.math.BigInteger",
            "java.nio.ByteBuffer",
            "java.nio.charset.StandardCharsets",
            "java.time.DayOfWeek",
            "java.time.Instant",
            "java.time.LocalDate",
            "java.time.ZoneOffset",
            "java.time.format.DateTimeFormatter",
            "java.util.ArrayList",
            "java.util.List",
            "java.util.UUID",
            "java.util.zip.CRC32");

    @Override
    GeneratedFile file(List<String> definitions, String checks, int checkCount) {
        String body = """
                /**
                 * %s
                 * To check them against the test values: java KeyColumns.java
                 */
                public final class KeyColumns {
                    private KeyColumns() {}

                %s
                    public static void main(String[] args) {
                %s
                        System.out.println("All %s test values agree.");
                    }

                    private static void check(Object actual, Object expected) {
                        if (!actual.equals(expected)) {
                            throw new AssertionError(actual + " should be " + expected);
                        }
                    }
                }
                """.formatted(
                PURPOSE, String.join("\n", definitions).indent(4).replaceAll("(?m)^ +$", ""), checks, checkCount);
        String imports = IMPORTS.stream()
                .filter(name -> Pattern.compile("\\b" + name.substring(name.lastIndexOf('.') + 1) + "[.<( ]")
                        .matcher(body)
                        .find())
                .map(name -> "import " + name + ";\n")
                .collect(joining());
        return new GeneratedFile("Java", "KeyColumns.java", imports + "\n" + body);
    }

    @Override
    String bucket(KeyFunction function) {
        return """
                /** %1$s */
                public static %2$s %3$sOf(%4$s value) {
                    return %3$sValue(%3$sStart(%5$s));
                }

                /** The buckets to read for a range of time, oldest first. For the newest rows, walk them backwards. */
                public static List<%6$s> %3$sRange(Instant first, Instant last) {
                    List<%6$s> buckets = new ArrayList<>();
                    long end = last.toEpochMilli();
                    for (long start = %3$sStart(first.toEpochMilli()); start <= end; start = %3$sStart(start + %7$sL)) {
                        buckets.add(%3$sValue(start));
                    }
                    return buckets;
                }

                private static long %3$sStart(long millis) {
                    return %8$s;
                }

                private static %2$s %3$sValue(long start) {
                    return %9$s;
                }
                """.formatted(
                        function.definition(),
                        type(function.output()),
                        function.camelCase(false),
                        type(function.input()),
                        millis(function.input()),
                        boxed(function.output()),
                        function.stepMillis(),
                        start(function),
                        value(function));
    }

    @Override
    String shard(KeyFunction function, int count) {
        return """
                /** %1$s */
                public static %2$s %3$sOf(%4$s value) {
                    CRC32 checksum = new CRC32();
                    checksum.update(%5$s);
                    return %6$s;
                }

                /** The shards to read when the value is not known. */
                public static List<%7$s> %3$sRange() {
                    List<%7$s> shards = new ArrayList<>();
                    for (long shard = 0; shard < %8$s; shard++) {
                        shards.add(%9$s);
                    }
                    return shards;
                }
                """.formatted(
                        function.definition(),
                        type(function.output()),
                        function.camelCase(false),
                        type(function.input()),
                        bytes(function.input()),
                        number(function.output(), "checksum.getValue() % " + count),
                        boxed(function.output()),
                        count,
                        number(function.output(), "shard"));
    }

    static String type(NativeType type) {
        return switch (type) {
            case TIMESTAMP -> "Instant";
            case DATE -> "LocalDate";
            case UUID, TIMEUUID -> "UUID";
            case TEXT, ASCII -> "String";
            case TINYINT -> "byte";
            case SMALLINT -> "short";
            case INT -> "int";
            case BIGINT -> "long";
            case VARINT -> "BigInteger";
            case DECIMAL -> "BigDecimal";
            default -> "byte[]";
        };
    }

    private static String boxed(NativeType type) {
        String name = type == NativeType.INT ? "Integer" : type(type);
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    private static String millis(NativeType type) {
        return switch (type) {
            case TIMESTAMP -> "value.toEpochMilli()";
            case DATE -> "value.toEpochDay() * 86400000L";
            default -> "Math.floorDiv(value.timestamp() - " + UUID_EPOCH + "L, 10000L)";
        };
    }

    private static String bytes(NativeType type) {
        return switch (type) {
            case TIMESTAMP -> "ByteBuffer.allocate(8).putLong(value.toEpochMilli()).array()";
            case DATE -> "ByteBuffer.allocate(4).putInt((int) (value.toEpochDay() + (1L << 31))).array()";
            case UUID, TIMEUUID ->
                "ByteBuffer.allocate(16)\n            .putLong(value.getMostSignificantBits())\n"
                        + "            .putLong(value.getLeastSignificantBits())\n            .array()";
            case TEXT, ASCII -> "value.getBytes(StandardCharsets.UTF_8)";
            case TINYINT -> "new byte[] {value}";
            case SMALLINT -> "ByteBuffer.allocate(2).putShort(value).array()";
            case INT -> "ByteBuffer.allocate(4).putInt(value).array()";
            case BIGINT -> "ByteBuffer.allocate(8).putLong(value).array()";
            default -> "value";
        };
    }

    private static String start(KeyFunction function) {
        String day = DAY.formatted("millis");
        String toMillis = ".toEpochDay() * 86400000L";
        if (function.is(CalendarUnit.WEEK)) {
            return day + ".with(DayOfWeek.MONDAY)" + toMillis;
        }
        if (function.is(CalendarUnit.MONTH) || function.is(CalendarUnit.YEAR)) {
            return day + (function.is(CalendarUnit.MONTH) ? ".withDayOfMonth(1)" : ".withDayOfYear(1)") + toMillis;
        }
        return "millis - Math.floorMod(millis, " + function.widthMillis() + "L)";
    }

    private static String value(KeyFunction function) {
        return switch (function.spelling()) {
            case TIMESTAMP -> "Instant.ofEpochMilli(start)";
            case DATE -> DAY.formatted("start");
            case TIMESTAMP_TEXT -> formatted("yyyy-MM-dd HH:mm:ss.SSS'Z'");
            case DATE_TEXT -> DAY.formatted("start") + ".toString()";
            case YEAR_DIGITS -> digits(function, "yyyy");
            case MONTH_DIGITS -> digits(function, "yyyyMM");
            case DAY_DIGITS -> digits(function, "yyyyMMdd");
            case COUNT -> number(function.output(), "Math.floorDiv(start, " + function.widthMillis() + "L)");
        };
    }

    private static String formatted(String pattern) {
        return "DateTimeFormatter.ofPattern(" + quoted(pattern)
                + ").format(Instant.ofEpochMilli(start).atOffset(ZoneOffset.UTC))";
    }

    private static String digits(KeyFunction function, String pattern) {
        return number(function.output(), "Long.parseLong(" + formatted(pattern) + ")");
    }

    private static String number(NativeType type, String longValue) {
        return switch (type) {
            case BIGINT -> longValue;
            case TINYINT, SMALLINT, INT -> "(" + type(type) + ") (" + longValue + ")";
            default -> type(type) + ".valueOf(" + longValue + ")";
        };
    }

    @Override
    String valueName(KeyFunction function) {
        return function.camelCase(false) + "Of";
    }

    @Override
    String walkName(KeyFunction function) {
        return function.camelCase(false) + "Range";
    }

    @Override
    String check(String call, String expected) {
        return "        check(" + call + ", " + expected + ");";
    }

    @Override
    String literal(NativeType type, Bytes value) {
        String text = type.display(value);
        return switch (type) {
            case TIMESTAMP ->
                "Instant.parse("
                        + quoted(Instant.ofEpochMilli(Values.toLong(value)).toString()) + ")";
            case DATE -> "LocalDate.parse(" + quoted(text) + ")";
            case UUID, TIMEUUID -> "UUID.fromString(" + quoted(text) + ")";
            case TEXT, ASCII -> quoted(value.toUtf8());
            case TINYINT, SMALLINT -> "(" + type(type) + ") " + text;
            case INT -> text;
            case BIGINT -> text + "L";
            case VARINT, DECIMAL -> type(type) + ".valueOf(" + text + "L)";
            default ->
                "new byte[] {"
                        + HexFormat.ofDelimiter(", ").withPrefix("(byte) 0x").formatHex(value.array()) + "}";
        };
    }

    @Override
    String list(NativeType element, String elements) {
        return "List.of(" + elements + ")";
    }
}
