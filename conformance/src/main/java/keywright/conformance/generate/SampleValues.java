package keywright.conformance.generate;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;

/** Values of any type, drawn from so few that they meet again, and chosen for the corners of Cassandra's order. */
final class SampleValues {
    private final Choices choices;

    SampleValues(Choices choices) {
        this.choices = choices;
    }

    SampleValue of(CqlType type) {
        if (type instanceof NativeType scalar) {
            List<String> texts = texts(scalar);
            return scalar(scalar, texts.get(Math.min(choices.below(texts.size()), choices.below(texts.size()))));
        }
        if (type instanceof ListType list) {
            return joined(choices.several(0, 3, () -> of(list.element())), "[]", "[]");
        }
        if (type instanceof SetType set) {
            return joined(choices.several(0, 3, () -> of(set.element())), "{}", "[]");
        }
        if (type instanceof VectorType vector) {
            return joined(
                    choices.several(vector.dimension(), vector.dimension(), () -> of(vector.element())), "[]", "[]");
        }
        if (type instanceof TupleType tuple) {
            return joined(tuple.components().stream().map(this::orNull).toList(), "()", "[]");
        }
        return joined(type instanceof MapType map ? entries(map) : fields((UserType) type), "{}", "{}");
    }

    private SampleValue orNull(CqlType type) {
        return choices.percent(12) ? SampleValue.NULL : of(type);
    }

    private List<SampleValue> entries(MapType map) {
        // Two spellings of a composite key may be one key, and which value a node keeps is then a matter of chance.
        return choices.several(0, map.key() instanceof NativeType ? 3 : 1, () -> of(map.key())).stream()
                .distinct()
                .map(key -> member(key.cql(), key.json(), of(map.value())))
                .toList();
    }

    private List<SampleValue> fields(UserType type) {
        return choices.someOf(type.fields(), 1, 3).stream()
                .map(field -> member(field.name().text(), field.name().text(), orNull(field.type())))
                .toList();
    }

    private static SampleValue member(String cqlKey, String jsonKey, SampleValue value) {
        String key = jsonKey.startsWith("\"") ? jsonKey : '"' + jsonKey.replace("\"", "\\\"") + '"';
        return new SampleValue(cqlKey + ": " + value.cql(), key + ": " + value.json());
    }

    private static SampleValue joined(List<SampleValue> parts, String cqlBrackets, String jsonBrackets) {
        return new SampleValue(
                joined(parts, SampleValue::cql, cqlBrackets), joined(parts, SampleValue::json, jsonBrackets));
    }

    private static String joined(List<SampleValue> parts, Function<SampleValue, String> spelling, String brackets) {
        return parts.stream().map(spelling).collect(joining(", ", brackets.substring(0, 1), brackets.substring(1)));
    }

    private static SampleValue scalar(NativeType type, String text) {
        boolean quoted = switch (type) {
            case ASCII, TEXT, INET, DATE, TIME -> true;
            case TIMESTAMP -> text.length() > 4;
            default -> false;
        };
        boolean plainInJson = !quoted && (text.matches("-?[0-9.]+(e-?[0-9]+)?") || type == NativeType.BOOLEAN);
        return new SampleValue(
                quoted ? "'" + text.replace("'", "''") + "'" : text, plainInJson ? text : '"' + text + '"');
    }

    /** The earlier ones are drawn more often. */
    private static List<String> texts(NativeType type) {
        String all = switch (type) {
            case ASCII -> "a|b|ab|B||a b|it's";
            case TEXT -> "a|b|ab|é|Z||it's|日本|😀|～|10";
            case BLOB -> "0x01|0xff|0x00|0x0100|0x|0x7f80|0x00000001";
            case BOOLEAN -> "true|false";
            case TINYINT -> "1|0|-1|2|127|-128";
            case SMALLINT -> "1|0|-1|256|32767|-32768";
            case INT -> "1|2|0|3|-1|4|256|2147483647|-2147483648";
            case BIGINT, COUNTER -> "1|2|0|-1|4294967296|9223372036854775807|-9223372036854775808";
            case VARINT -> "1|0|-1|128|-129|255|18446744073709551616|-18446744073709551616";
            case FLOAT -> "1.5|0.0|-2.25|1|0.1|-0.0|1e10|NaN|Infinity";
            case DOUBLE -> "1.5|0.0|-2.25|1|0.1|-0.0|1e100|NaN|-Infinity";
            case DECIMAL -> "1.5|0|-2.25|10|0.001|123456789012345678901.5|-10.5";
            case DATE -> "2024-02-29|1970-01-01|1969-12-31|2024-03-01|9999-12-31";
            case TIME -> "08:30:00|00:00:00|08:30:00.000000001|12:00:00.5|23:59:59.999999999";
            case TIMESTAMP -> "2024-02-29 10:15:00+0000|0|2024-02-29T10:15:00.001Z|-1|2024-03-01 00:00+0100|2024-03-01";
            case DURATION -> "1h|2d|1mo|-3s|1y2mo3d4h|90m|1ns";
            case INET -> "10.0.0.1|192.168.0.1|::1|0.0.0.0|2001:db8::ff";
            case TIMEUUID ->
                "f0000000-0000-11ee-8000-000000000001|00000000-0001-11ee-8000-000000000001"
                        + "|f0000000-0000-11ee-8000-0000000000ff|f0000000-0000-11ee-bf00-000000000001"
                        + "|5b6962dd-3f90-1c93-8f61-eabfa4a803e2";
            case UUID ->
                "00000000-0000-4000-8000-000000000001|ffffffff-0000-4000-8000-000000000001"
                        + "|f0000000-0000-11ee-8000-000000000001|00000000-0001-11ee-8000-000000000001"
                        + "|00000000-0000-4000-8000-0000000000ff|00000000-0000-0000-0000-000000000000";
        };
        return Stream.of(all.split("\\|", -1)).toList();
    }
}
