package keywright.advice.migration.code;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import keywright.data.dataset.CalendarUnit;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;

/** With the types that the Python driver binds. Like that driver, it takes a datetime without a zone to be in UTC. */
final class PythonKeyCode extends KeyCode {
    private static final DateTimeFormatter ISO = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSSxxx", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    @Override
    GeneratedFile file(List<String> definitions, String checks, int checkCount) {
        String body = """
                def _millis(moment):
                    \"""A datetime without a zone is in UTC, as it is for the driver.\"""
                    return calendar.timegm(moment.utctimetuple()) * 1000 + moment.microsecond // 1000


                def _moment(millis):
                    return datetime(1970, 1, 1, tzinfo=timezone.utc) + timedelta(milliseconds=millis)


                %s

                def _check(actual, expected):
                    if actual != expected:
                        raise AssertionError(f"{actual!r} should be {expected!r}")


                if __name__ == "__main__":
                %s
                    print("All %s test values agree.")
                """.formatted(String.join("\n\n", definitions), checks, checkCount);
        String modules = Stream.of("calendar", "struct", "uuid", "zlib")
                .filter(module -> body.contains(module + "."))
                .map(module -> "import " + module + "\n")
                .collect(joining());
        return new GeneratedFile("Python", "key_columns.py", """
                \"""%s

                To check them against the test values: python3 key_columns.py
                \"""

                %sfrom datetime import %sdatetime, timedelta, timezone


                %s""".formatted(
                        PURPOSE, modules, body.contains("date.") || body.contains(" date(") ? "date, " : "", body));
    }

    @Override
    String bucket(KeyFunction function) {
        return """
                def %2$s_of(value):
                    \"""%1$s\"""
                    return _%2$s_value(_%2$s_start(%3$s))


                def %2$s_range(first, last):
                    \"""The buckets to read for a range of time, oldest first. For the newest rows, walk them backwards.\"""
                    buckets = []
                    start = _%2$s_start(_millis(first))
                    while start <= _millis(last):
                        buckets.append(_%2$s_value(start))
                        start = _%2$s_start(start + %4$s)
                    return buckets


                def _%2$s_start(millis):
                    return %5$s


                def _%2$s_value(start):
                    return %6$s
                """.formatted(
                        function.definition(),
                        function.stem(),
                        millis(function.input()),
                        function.stepMillis(),
                        start(function),
                        value(function));
    }

    @Override
    String shard(KeyFunction function, int count) {
        return """
                def %2$s_of(value):
                    \"""%1$s\"""
                    return %3$s


                def %2$s_range():
                    \"""The shards to read when the value is not known.\"""
                    return [%4$s for shard in range(%5$s)]
                """.formatted(
                        function.definition(),
                        function.stem(),
                        number(function.output(), "zlib.crc32(" + bytes(function.input()) + ") % " + count),
                        number(function.output(), "shard"),
                        count);
    }

    private static String millis(NativeType type) {
        return switch (type) {
            case TIMESTAMP -> "_millis(value)";
            case DATE -> "(value - date(1970, 1, 1)).days * 86400000";
            default -> "(value.time - " + UUID_EPOCH + ") // 10000";
        };
    }

    private static String bytes(NativeType type) {
        return switch (type) {
            case TIMESTAMP -> "struct.pack(\">q\", _millis(value))";
            case DATE -> "struct.pack(\">I\", (value - date(1970, 1, 1)).days + 2**31)";
            case UUID, TIMEUUID -> "value.bytes";
            case TEXT, ASCII -> "value.encode(\"utf-8\")";
            case TINYINT -> "struct.pack(\">b\", value)";
            case SMALLINT -> "struct.pack(\">h\", value)";
            case INT -> "struct.pack(\">i\", value)";
            case BIGINT -> "struct.pack(\">q\", value)";
            default -> "value";
        };
    }

    private static String start(KeyFunction function) {
        if (function.is(CalendarUnit.WEEK)) {
            return "millis - millis % 86400000 - _moment(millis).weekday() * 86400000";
        }
        if (function.is(CalendarUnit.MONTH) || function.is(CalendarUnit.YEAR)) {
            return "_millis(_moment(millis - millis % 86400000).replace("
                    + (function.is(CalendarUnit.YEAR) ? "month=1, " : "") + "day=1))";
        }
        return "millis - millis % " + function.widthMillis();
    }

    private static String value(KeyFunction function) {
        return switch (function.spelling()) {
            case TIMESTAMP -> "_moment(start)";
            case DATE -> "_moment(start).date()";
            case TIMESTAMP_TEXT -> "_moment(start).strftime(\"%Y-%m-%d %H:%M:%S.%f\")[:-3] + \"Z\"";
            case DATE_TEXT -> "_moment(start).date().isoformat()";
            case YEAR_DIGITS -> "_moment(start).year";
            case MONTH_DIGITS -> "int(_moment(start).strftime(\"%Y%m\"))";
            case DAY_DIGITS -> "int(_moment(start).strftime(\"%Y%m%d\"))";
            case COUNT -> "start // " + function.widthMillis();
        };
    }

    private static String number(NativeType type, String number) {
        return type == NativeType.TEXT || type == NativeType.ASCII ? "str(" + number + ")" : number;
    }

    @Override
    String valueName(KeyFunction function) {
        return function.stem() + "_of";
    }

    @Override
    String walkName(KeyFunction function) {
        return function.stem() + "_range";
    }

    @Override
    String check(String call, String expected) {
        return "    _check(" + call + ", " + expected + ")";
    }

    @Override
    String literal(NativeType type, Bytes value) {
        return switch (type) {
            case TIMESTAMP ->
                "datetime.fromisoformat(" + quoted(ISO.format(Instant.ofEpochMilli(Values.toLong(value)))) + ")";
            case DATE -> "date.fromisoformat(" + quoted(type.display(value)) + ")";
            case UUID, TIMEUUID -> "uuid.UUID(" + quoted(type.display(value)) + ")";
            case TEXT, ASCII -> quoted(value.toUtf8());
            case BLOB -> "bytes.fromhex(" + quoted(HexFormat.of().formatHex(value.array())) + ")";
            default -> type.display(value);
        };
    }

    @Override
    String list(NativeType element, String elements) {
        return "[" + elements + "]";
    }
}
