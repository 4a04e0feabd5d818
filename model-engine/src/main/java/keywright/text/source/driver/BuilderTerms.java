package keywright.text.source.driver;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import keywright.language.types.Identifier;
import keywright.text.source.evaluation.BoundExpression;
import keywright.text.source.evaluation.Evaluation;
import keywright.text.source.evaluation.Gap;
import keywright.text.source.syntax.SourceExpression.Kind;

/** Writes the names, values, relations and assignments of the driver's QueryBuilder, 3.x and 4.x. */
final class BuilderTerms {
    static final String UNKNOWN = Gap.named("");

    private static final Map<String, String> OPERATORS = Map.ofEntries(
            entry("isEqualTo", "="),
            entry("eq", "="),
            entry("isNotEqualTo", "!="),
            entry("ne", "!="),
            entry("isLessThan", "<"),
            entry("lt", "<"),
            entry("isLessThanOrEqualTo", "<="),
            entry("lte", "<="),
            entry("isGreaterThan", ">"),
            entry("gt", ">"),
            entry("isGreaterThanOrEqualTo", ">="),
            entry("gte", ">="),
            entry("in", "IN"),
            entry("like", "LIKE"),
            entry("contains", "CONTAINS"),
            entry("containsKey", "CONTAINS KEY"));

    private final Evaluation evaluation;

    BuilderTerms(Evaluation evaluation) {
        this.evaluation = evaluation;
    }

    static String identifier(String text) {
        return text.matches("\\w++") ? Identifier.unquoted(text).toString() : text;
    }

    String name(BoundExpression expression) {
        return identifier(evaluation.text(expression));
    }

    /** A table's name, from a call that takes it alone or after its keyspace. */
    String qualifiedName(BoundExpression call) {
        return call.arguments().stream().limit(2).map(this::name).collect(joining("."));
    }

    /** A call's arguments, with lists and arrays spread out. */
    List<BoundExpression> spread(BoundExpression call) {
        return call.arguments().stream()
                .flatMap(argument -> evaluation.elements(argument).stream())
                .toList();
    }

    /** A bind marker stands for any value that is not a constant. */
    String value(BoundExpression expression) {
        BoundExpression value = evaluation.resolve(expression);
        if (value.kind() == Kind.TEXT) {
            return "'" + value.text().replace("'", "''") + "'";
        }
        if (value.kind() == Kind.NUMBER
                || (value.kind() == Kind.NAME && Set.of("true", "false", "null").contains(value.text()))) {
            return value.text();
        }
        return switch (value.kind() == Kind.CALL ? value.text() : "") {
            case "literal" -> value.arguments().size() == 1 ? value(value.argument(0)) : "?";
            case "raw" -> evaluation.text(value.argument(0));
            case "tuple" -> values(spread(value));
            case "now" -> value.receiver().text().matches("|QueryBuilder") ? "now()" : "?";
            default -> "?";
        };
    }

    private String values(List<BoundExpression> values) {
        return values.stream().map(this::value).collect(joining(", ", "(", ")"));
    }

    /** What a SELECT lists, or a relation has on its left. */
    String selector(BoundExpression expression) {
        BoundExpression value = evaluation.resolve(expression);
        return Optional.of(value)
                .filter(call -> call.kind() == Kind.CALL)
                .flatMap(this::selectorOf)
                .orElseGet(() -> name(expression));
    }

    /** Empty unless the call selects something. */
    Optional<String> selectorOf(BoundExpression call) {
        return Optional.ofNullable(
                switch (call.text()) {
                    case "all" -> "*";
                    case "countAll" -> "count(*)";
                    case "column", "columns", "columnsIds", "selector", "selectors" -> selectors(spread(call));
                    case "raw" -> evaluation.text(call.argument(0));
                    case "token", "ttl", "writeTime", "count", "min", "max", "sum", "avg", "toJson" ->
                        call.text() + "(" + selectors(spread(call)) + ")";
                    case "function", "fcall" ->
                        evaluation.text(call.argument(0)) + "("
                                + selectors(spread(call).stream().skip(1).toList()) + ")";
                    case "element", "mapElt", "listElt", "setElt", "mapValue" ->
                        name(call.argument(0)) + "[" + value(call.argument(1)) + "]";
                    case "field" -> name(call.argument(0)) + "." + name(call.argument(1));
                    default -> null;
                });
    }

    String selectors(List<BoundExpression> selectors) {
        return selectors.stream().map(this::selector).collect(joining(", "));
    }

    /** The left side that 4.x starts with a call such as {@code column} or {@code whereToken}. */
    String leftSide(BoundExpression call) {
        String columns = selectors(spread(call));
        return switch (call.text().replaceFirst("^(where|if)", "").toLowerCase(Locale.ROOT)) {
            case "column" -> columns;
            case "columns", "columnids" -> "(" + columns + ")";
            case "token", "tokenfromids" -> "token(" + columns + ")";
            case "mapvalue", "element" -> name(call.argument(0)) + "[" + value(call.argument(1)) + "]";
            default -> UNKNOWN;
        };
    }

    static boolean isOperator(BoundExpression call) {
        return OPERATORS.containsKey(call.text());
    }

    /** The operator that a call names, with these values on its right. */
    String rightSide(BoundExpression call, List<BoundExpression> arguments) {
        if (!isOperator(call) || arguments.isEmpty()) {
            return UNKNOWN;
        }
        List<BoundExpression> values = arguments.stream()
                .flatMap(argument -> evaluation.elements(argument).stream())
                .toList();
        boolean isOne = values.size() == 1
                && (!call.text().equals("in") || value(values.get(0)).equals("?"));
        return OPERATORS.get(call.text()) + " " + (isOne ? value(values.get(0)) : values(values));
    }

    String relation(BoundExpression expression) {
        List<BoundExpression> calls = evaluation.calls(expression);
        if (calls.size() == 2) {
            return leftSide(calls.get(0)) + " "
                    + rightSide(calls.get(1), calls.get(1).arguments());
        }
        if (calls.size() != 1 || calls.get(0).arguments().size() < 2) {
            return UNKNOWN;
        }
        List<BoundExpression> arguments = calls.get(0).arguments();
        List<BoundExpression> columns = evaluation.elements(arguments.get(0));
        return (columns.size() == 1 ? selectors(columns) : "(" + selectors(columns) + ")") + " "
                + rightSide(calls.get(0), arguments.subList(1, arguments.size()));
    }

    /** Empty unless the call assigns to a column. */
    Optional<String> assignment(BoundExpression call) {
        String column = name(call.argument(0));
        String value = call.arguments().size() > 1 ? value(call.argument(1)) : "1";
        return Optional.ofNullable(
                switch (call.text()) {
                    case "set", "setColumn" -> column + " = " + value;
                    case "increment", "incr" -> column + " = " + column + " + " + value;
                    case "decrement", "decr" -> column + " = " + column + " - " + value;
                    case "append",
                            "appendAll",
                            "add",
                            "addAll",
                            "putAll",
                            "appendSetElement",
                            "appendListElement",
                            "appendMapEntry" -> column + " = " + column + " + ?";
                    case "prepend", "prependAll", "prependListElement", "prependSetElement" ->
                        column + " = ? + " + column;
                    case "remove",
                            "removeAll",
                            "discard",
                            "discardAll",
                            "removeSetElement",
                            "removeListElement",
                            "removeMapEntry" -> column + " = " + column + " - ?";
                    case "put", "setIdx", "setMapValue", "setListValue" ->
                        column + "[" + value + "] = " + value(call.argument(2));
                    case "setField" -> column + "." + name(call.argument(1)) + " = " + value(call.argument(2));
                    default -> null;
                });
    }
}
