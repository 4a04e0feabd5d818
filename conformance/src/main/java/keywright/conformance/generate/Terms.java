package keywright.conformance.generate;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.conformance.database.Request;
import keywright.types.CqlType;
import keywright.types.NativeType;

/** Spells the values in a statement: as literals, as expressions, or as bind markers. */
final class Terms {
    /** Until the statement is whole, a marker is its value between these. */
    private static final Pattern BOUND = Pattern.compile("«([^»]*)»");

    private static final List<String> ARITHMETIC = List.of(" + 1", " * 1", " - 0", " / 1", " % 3");

    private final Dice dice;
    private final Samples samples;
    private final Types types;
    private boolean binds;

    Terms(Dice dice, Samples samples, Types types) {
        this.dice = dice;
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

    Sample sample(Field column) {
        return dice.percent(92) ? dice.pick(column.favourites()) : samples.of(column.type());
    }

    String of(Field column) {
        return spell(column.type(), sample(column));
    }

    /** No arithmetic, for which Cassandra picks an overload by chance inside a tuple. */
    String simple(Field column) {
        String term = of(column);
        return ARITHMETIC.stream().anyMatch(term::endsWith) ? sample(column).cql() : term;
    }

    String of(CqlType type) {
        return spell(type, samples.of(type));
    }

    /** A value to write, which may be null or unset. */
    String written(Field column) {
        if (binds && dice.percent(10)) {
            return "«" + dice.oneOf("unset", "null") + "»";
        }
        return dice.percent(12) ? "null" : of(column);
    }

    /** The values after IN, with their parentheses. */
    String in(Field column) {
        int least = dice.percent(5) ? 0 : 1;
        if (binds && dice.percent(40)) {
            return "«["
                    + Subject.list(dice.several(least, 3, () -> sample(column).json())) + "]»";
        }
        return "(" + Subject.list(dice.several(least, 3, () -> of(column))) + ")";
    }

    /** A limit, a TTL, a timestamp or an index into a list. */
    String number(long number) {
        if (dice.slips()) {
            return dice.oneOf("0", "-1", "1.5", "'1'", "null", "700000000", "99999999999");
        }
        return binds && dice.percent(50) ? "«" + number + "»" : String.valueOf(number);
    }

    private String spell(CqlType type, Sample sample) {
        if (dice.slips()) {
            String wrong = dice.percent(40) ? "null" : samples.of(types.value()).cql();
            return binds && dice.percent(50) ? "«" + dice.oneOf("unset", "null") + "»" : wrong;
        }
        if (binds && dice.percent(70)) {
            return "«" + sample.json() + "»";
        }
        return dice.percent(5) ? expression(type, sample) : sample.cql();
    }

    private String expression(CqlType type, Sample sample) {
        if (type == NativeType.COUNTER || dice.percent(30)) {
            return type instanceof NativeType ? "(" + type + ") " + sample.cql() : sample.cql();
        }
        if (type instanceof NativeType scalar && dice.percent(60)) {
            if (scalar.isNumber()) {
                return sample.cql() + dice.pick(ARITHMETIC);
            }
            return "blob_as_" + type + "(" + type + "_as_blob(" + sample.cql() + "))";
        }
        return "from_json('" + sample.json().replace("'", "''") + "')";
    }

    String orNull(CqlType type) {
        return dice.percent(15) ? "null" : of(type);
    }
}
