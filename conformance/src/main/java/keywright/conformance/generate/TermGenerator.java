package keywright.conformance.generate;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.conformance.database.Request;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;

/** Spells the values in a statement: as literals, as expressions, or as bind markers. */
final class TermGenerator {
    /** Until the statement is whole, a marker is its value between these. */
    private static final Pattern BOUND = Pattern.compile("«([^»]*)»");

    private static final List<String> ARITHMETIC = List.of(" + 1", " * 1", " - 0", " / 1", " % 3");

    private final Choices choices;
    private final SampleValues samples;
    private final Types types;
    private boolean binds;

    TermGenerator(Choices choices, SampleValues samples, Types types) {
        this.choices = choices;
        this.samples = samples;
        this.types = types;
    }

    void setBinds(boolean binds) {
        this.binds = binds;
    }

    static Request toRequest(String statement) {
        Matcher markers = BOUND.matcher(statement);
        List<String> values = markers.results().map(marker -> marker.group(1)).toList();
        Request request = Request.of(markers.replaceAll("?"));
        for (String value : values) {
            request = request.withValue(value);
        }
        return request;
    }

    SampleValue sample(GeneratedColumn column) {
        return choices.percent(92) ? choices.pick(column.favourites()) : samples.of(column.type());
    }

    String of(GeneratedColumn column) {
        return spell(column.type(), sample(column));
    }

    /** No arithmetic, for which Cassandra picks an overload by chance inside a tuple. */
    String simple(GeneratedColumn column) {
        String term = of(column);
        return ARITHMETIC.stream().anyMatch(term::endsWith) ? sample(column).cql() : term;
    }

    String of(CqlType type) {
        return spell(type, samples.of(type));
    }

    /** A value to write, which may be null or unset. */
    String written(GeneratedColumn column) {
        if (binds && choices.percent(10)) {
            return "«" + choices.oneOf("unset", "null") + "»";
        }
        return choices.percent(12) ? "null" : of(column);
    }

    /** The values after IN, with their parentheses. */
    String in(GeneratedColumn column) {
        int least = choices.percent(5) ? 0 : 1;
        if (binds && choices.percent(40)) {
            return "«["
                    + GeneratedTable.list(
                            choices.several(least, 3, () -> sample(column).json())) + "]»";
        }
        return "(" + GeneratedTable.list(choices.several(least, 3, () -> of(column))) + ")";
    }

    /** A limit, a TTL, a timestamp or an index into a list. */
    String number(long number) {
        if (choices.slips()) {
            return choices.oneOf("0", "-1", "1.5", "'1'", "null", "700000000", "99999999999");
        }
        return binds && choices.percent(50) ? "«" + number + "»" : String.valueOf(number);
    }

    private String spell(CqlType type, SampleValue sample) {
        if (choices.slips()) {
            String wrong =
                    choices.percent(40) ? "null" : samples.of(types.value()).cql();
            return binds && choices.percent(50) ? "«" + choices.oneOf("unset", "null") + "»" : wrong;
        }
        if (binds && choices.percent(70)) {
            return "«" + sample.json() + "»";
        }
        return choices.percent(5) ? expression(type, sample) : sample.cql();
    }

    private String expression(CqlType type, SampleValue sample) {
        if (type == NativeType.COUNTER || choices.percent(30)) {
            return type instanceof NativeType ? "(" + type + ") " + sample.cql() : sample.cql();
        }
        if (type instanceof NativeType scalar && choices.percent(60)) {
            if (scalar.isNumber()) {
                return sample.cql() + choices.pick(ARITHMETIC);
            }
            return "blob_as_" + type + "(" + type + "_as_blob(" + sample.cql() + "))";
        }
        return "from_json('" + sample.json().replace("'", "''") + "')";
    }

    String orNull(CqlType type) {
        return choices.percent(15) ? "null" : of(type);
    }
}
