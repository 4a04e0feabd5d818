package keywright.conformance.generate;

import static keywright.conformance.generate.GeneratedTable.list;

import java.util.List;
import keywright.conformance.generate.GeneratedTable.Kind;
import keywright.language.types.CqlType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.UserType;

/** Makes up what follows SELECT. */
final class Selectors {
    private final Choices choices;
    private final SampleValues samples;
    private final Types types;

    Selectors(Choices choices, SampleValues samples, Types types) {
        this.choices = choices;
        this.samples = samples;
        this.types = types;
    }

    String any(GeneratedTable table) {
        GeneratedColumn column = choices.pick(table.columns());
        String selector = switch (choices.below(12)) {
            case 0, 1 -> ofCell(table);
            case 2 -> "token(" + list(table.partition()) + ")";
            case 3, 4, 5, 6 -> function(table, column);
            case 7 -> built(table, column);
            default -> choices.slips() ? "missing" : column.name();
        };
        return named(selector)
                + choices.maybe(selector.contains("json") ? 0 : 10, " AS " + choices.oneOf("a", "b", "\"Mixed Case\""));
    }

    String aggregate(GeneratedTable table) {
        GeneratedColumn column = choices.pick(table.columns());
        if (choices.percent(25)) {
            return choices.oneOf("count(*)", "COUNT(1)");
        }
        boolean adds = (isNumber(column.type()) && choices.percent(60)) || choices.slips();
        String argument = choices.percent(10) ? function(table, column) : column.name();
        return named(
                (adds ? choices.oneOf("sum", "avg") : choices.oneOf("min", "max", "count")) + "(" + argument + ")");
    }

    /** A node heads the column with tojson or to_json, whichever any client has first used since it started. */
    private static String named(String selector) {
        return selector.contains("to_json") ? selector + " AS j" : selector;
    }

    private String ofCell(GeneratedTable table) {
        List<GeneratedColumn> candidates = choices.slips() || table.values().isEmpty() ? table.key() : table.values();
        boolean stamped = table.kind() == Kind.STAMPED;
        return (stamped ? choices.oneOf("ttl", "writetime", "maxwritetime") : "ttl") + "(" + choices.pick(candidates)
                + ")";
    }

    private String built(GeneratedTable table, GeneratedColumn column) {
        return switch (choices.below(5)) {
            case 0 -> "(" + column + ", " + choices.pick(table.columns()) + ")";
            case 1 -> "[" + column + ", " + column + "]";
            case 2 -> "to_json(" + column + ")";
            case 3 -> choices.oneOf("mask_null", "mask_default", "mask_hash") + "(" + column + ")";
            default -> {
                NativeType type = types.scalar();
                yield "(" + type + ") " + samples.of(type).cql();
            }
        };
    }

    /** Something that suits the column's type, or with a slip, another column's. */
    private String function(GeneratedTable table, GeneratedColumn column) {
        CqlType type = choices.slips() ? choices.pick(table.columns()).type() : column.type();
        if (type instanceof UserType user) {
            return column + "." + choices.pick(user.fields()).name();
        }
        if (type.isCollection()) {
            return ofCollection(column, type);
        }
        if (!(type instanceof NativeType scalar)) {
            return "to_json(" + column + ")";
        }
        if (choices.percent(30)) {
            CqlType target = scalar.isNumber() && choices.percent(70)
                    ? number()
                    : choices.percent(70) ? NativeType.TEXT : types.scalar();
            return "CAST(" + column + " AS " + target + ")";
        }
        if (scalar.isNumber()) {
            return arithmetic(table, column);
        }
        return switch (scalar) {
            case TIMESTAMP, DATE ->
                choices.percent(50) ? ofTime(column) : column + choices.oneOf(" + 2d", " - 1mo", " + 90m");
            case TIMEUUID -> ofTime(column);
            case TEXT, ASCII ->
                choices.oneOf(
                        "mask_inner(" + column + ", 1, 0)",
                        "mask_outer(" + column + ", 0, 1, '#')",
                        column + " + " + column);
            case BLOB -> "blob_as_" + types.scalar() + "(" + column + ")";
            default -> scalar + "_as_blob(" + column + ")";
        };
    }

    private String ofTime(GeneratedColumn column) {
        return choices.percent(25)
                ? "floor(" + column + ", " + choices.oneOf("1h", "1d", "1mo") + ")"
                : choices.oneOf("to_date", "to_timestamp", "to_unix_timestamp", "toDate", "min_timeuuid") + "(" + column
                        + ")";
    }

    private String arithmetic(GeneratedTable table, GeneratedColumn column) {
        if (choices.percent(25)) {
            return choices.percent(40) ? "-" + column : choices.oneOf("abs", "round") + "(" + column + ")";
        }
        List<GeneratedColumn> numbers =
                table.columns().stream().filter(other -> isNumber(other.type())).toList();
        String operand = choices.percent(50)
                ? choices.pick(numbers).name()
                : choices.oneOf("2", "0", "1.5", "(" + number() + ") 3");
        return column + " " + choices.oneOf("+", "-", "*", "/", "%") + " " + operand;
    }

    private String ofCollection(GeneratedColumn column, CqlType type) {
        CqlType element = type.innerTypes().get(0);
        boolean keyed = type instanceof MapType || type instanceof SetType || choices.slips();
        // A node heads the column with the fields of a user type in the order of their hashes.
        if (keyed && !holdsUserType(element) && choices.percent(55)) {
            String first = samples.of(element).cql();
            String last = samples.of(element).cql();
            return column + "[" + choices.oneOf(first, first, first + " .. " + last, first + " ..", ".. " + last) + "]";
        }
        if (type instanceof MapType) {
            return choices.oneOf("map_keys", "map_values", "collection_count") + "(" + column + ")";
        }
        String function = isNumber(element) && choices.percent(50)
                ? choices.oneOf("sum", "avg")
                : choices.oneOf("count", "min", "max");
        return "collection_" + function + "(" + column + ")";
    }

    private static boolean holdsUserType(CqlType type) {
        return type instanceof UserType || type.innerTypes().stream().anyMatch(Selectors::holdsUserType);
    }

    private NativeType number() {
        NativeType type = types.scalar();
        return type.isNumber() ? type : number();
    }

    private static boolean isNumber(CqlType type) {
        return type instanceof NativeType scalar && scalar.isNumber();
    }
}
