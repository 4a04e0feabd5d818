package keywright.advice.migration.code;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import keywright.data.dataset.CalendarUnit;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;

/** With the types that gocql binds; its UUID is a {@code [16]byte}. It needs Go 1.19. */
final class GoKeyCode extends KeyCode {
    private static final List<String> HELPERS = List.of("""
            func uuidMillis(id [16]byte) int64 {
            \tticks := int64(binary.BigEndian.Uint32(id[0:])) |
            \t\tint64(binary.BigEndian.Uint16(id[4:]))<<32 |
            \t\tint64(binary.BigEndian.Uint16(id[6:])&0x0FFF)<<48
            \treturn floorDiv(ticks-%s, 10000)
            }
            """.formatted(UUID_EPOCH), """
            func floorDiv(dividend, divisor int64) int64 {
            \tif dividend%divisor < 0 {
            \t\treturn dividend/divisor - 1
            \t}
            \treturn dividend / divisor
            }
            """, """
            func moment(millis int64) time.Time {
            \treturn time.UnixMilli(millis).UTC()
            }
            """, """
            func parseTime(text string) time.Time {
            \tparsed, err := time.Parse(time.RFC3339, text)
            \tif err != nil {
            \t\tpanic(err)
            \t}
            \treturn parsed
            }
            """);

    @Override
    GeneratedFile file(List<String> definitions, String checks, int checkCount) {
        StringBuilder body =
                new StringBuilder(String.join("\n", definitions)).append("""

                func main() {
                %s
                \tfmt.Println("All %s test values agree.")
                }

                func check(actual, expected any) {
                \tif fmt.Sprint(actual) != fmt.Sprint(expected) {
                \t\tpanic(fmt.Sprint(actual, " should be ", expected))
                \t}
                }
                """.formatted(checks, checkCount));
        for (String helper : HELPERS) {
            if (body.indexOf(helper.substring("func ".length(), helper.indexOf('(') + 1)) >= 0) {
                body.append('\n').append(helper);
            }
        }
        String code = body.toString().replaceAll("(?m)^//.*", "");
        String imports = Stream.of("encoding/binary", "fmt", "hash/crc32", "strconv", "time")
                .filter(path -> code.contains(path.substring(path.indexOf('/') + 1) + "."))
                .map(path -> "\t" + quoted(path) + "\n")
                .collect(joining());
        return new GeneratedFile("Go", "key_columns.go", """
                // %s
                // To check them against the test values: go run key_columns.go
                package main

                import (
                %s)

                %s""".formatted(PURPOSE, imports, body));
    }

    @Override
    String bucket(KeyFunction function) {
        return """
                // %3$sOf gives %1$s.
                func %3$sOf(value %4$s) %2$s {
                \treturn %5$sValue(%5$sStart(%6$s))
                }

                // %3$sRange gives the buckets to read for a range of time, oldest first. For the newest rows, walk them backwards.
                func %3$sRange(first, last time.Time) []%2$s {
                \tvar buckets []%2$s
                \tfor start := %5$sStart(first.UnixMilli()); start <= last.UnixMilli(); start = %5$sStart(start + %7$s) {
                \t\tbuckets = append(buckets, %5$sValue(start))
                \t}
                \treturn buckets
                }

                func %5$sStart(millis int64) int64 {
                \t%8$s
                }

                func %5$sValue(start int64) %2$s {
                \t%9$s
                }
                """.formatted(
                        function.definition(),
                        type(function.output()),
                        function.camelCase(true),
                        type(function.input()),
                        function.camelCase(false),
                        function.input() == NativeType.TIMEUUID ? "uuidMillis(value)" : "value.UnixMilli()",
                        function.stepMillis(),
                        start(function),
                        value(function));
    }

    @Override
    String shard(KeyFunction function, int count) {
        return """
                // %3$sOf gives %1$s.
                func %3$sOf(value %4$s) %2$s {
                \treturn %5$s
                }

                // %3$sRange gives the shards to read when the value is not known.
                func %3$sRange() []%2$s {
                \tvar shards []%2$s
                \tfor shard := 0; shard < %6$s; shard++ {
                \t\tshards = append(shards, %7$s)
                \t}
                \treturn shards
                }
                """.formatted(
                        function.definition(),
                        type(function.output()),
                        function.camelCase(true),
                        type(function.input()),
                        number(function.output(), "crc32.ChecksumIEEE(" + bytes(function.input()) + ") % " + count),
                        count,
                        number(function.output(), "shard"));
    }

    private static String type(NativeType type) {
        return switch (type) {
            case TIMESTAMP, DATE -> "time.Time";
            case UUID, TIMEUUID -> "[16]byte";
            case TEXT, ASCII -> "string";
            case TINYINT -> "int8";
            case SMALLINT -> "int16";
            case INT -> "int32";
            case BLOB -> "[]byte";
            default -> "int64";
        };
    }

    private static String bytes(NativeType type) {
        return switch (type) {
            case TIMESTAMP -> "binary.BigEndian.AppendUint64(nil, uint64(value.UnixMilli()))";
            case DATE -> "binary.BigEndian.AppendUint32(nil, uint32(floorDiv(value.UnixMilli(), 86400000)+1<<31))";
            case UUID, TIMEUUID -> "value[:]";
            case TEXT, ASCII -> "[]byte(value)";
            case TINYINT -> "[]byte{byte(value)}";
            case SMALLINT -> "binary.BigEndian.AppendUint16(nil, uint16(value))";
            case INT -> "binary.BigEndian.AppendUint32(nil, uint32(value))";
            case BIGINT -> "binary.BigEndian.AppendUint64(nil, uint64(value))";
            default -> "value";
        };
    }

    private static String start(KeyFunction function) {
        if (function.is(CalendarUnit.WEEK)) {
            return "sinceMonday := int64(moment(millis).Weekday()+6) % 7\n\treturn (floorDiv(millis, 86400000) - sinceMonday) * 86400000";
        }
        if (function.is(CalendarUnit.MONTH) || function.is(CalendarUnit.YEAR)) {
            return "return time.Date(moment(millis).Year(), "
                    + (function.is(CalendarUnit.MONTH) ? "moment(millis).Month()" : "1")
                    + ", 1, 0, 0, 0, 0, time.UTC).UnixMilli()";
        }
        return "return floorDiv(millis, %1$s) * %1$s".formatted(function.widthMillis());
    }

    private static String value(KeyFunction function) {
        String parts = "year, month, day := moment(start).Date()\n\treturn ";
        return switch (function.spelling()) {
            case TIMESTAMP, DATE -> "return moment(start)";
            case TIMESTAMP_TEXT -> "return moment(start).Format(\"2006-01-02 15:04:05.000\") + \"Z\"";
            case DATE_TEXT -> "return moment(start).Format(\"2006-01-02\")";
            case YEAR_DIGITS -> "return " + number(function.output(), "moment(start).Year()");
            case MONTH_DIGITS -> parts.replace("day", "_") + number(function.output(), "year*100 + int(month)");
            case DAY_DIGITS -> parts + number(function.output(), "year*10000 + int(month)*100 + day");
            case COUNT -> "return " + number(function.output(), "floorDiv(start, " + function.widthMillis() + ")");
        };
    }

    private static String number(NativeType type, String number) {
        return type(type).equals("string") ? "strconv.Itoa(int(" + number + "))" : type(type) + "(" + number + ")";
    }

    @Override
    String valueName(KeyFunction function) {
        return function.camelCase(true) + "Of";
    }

    @Override
    String walkName(KeyFunction function) {
        return function.camelCase(true) + "Range";
    }

    @Override
    String check(String call, String expected) {
        return "\tcheck(" + call + ", " + expected + ")";
    }

    @Override
    String literal(NativeType type, Bytes value) {
        return switch (type) {
            case TIMESTAMP, DATE ->
                "parseTime("
                        + quoted(Instant.ofEpochMilli(Values.toEpochMillis(type, value))
                                .toString()) + ")";
            case UUID, TIMEUUID, BLOB ->
                type(type) + "{" + HexFormat.ofDelimiter(", ").withPrefix("0x").formatHex(value.array()) + "}";
            case TEXT, ASCII -> quoted(value.toUtf8());
            default -> type.display(value);
        };
    }

    @Override
    String list(NativeType element, String elements) {
        return "[]" + type(element) + "{" + elements + "}";
    }
}
