package keywright.text.source.driver;

import static java.util.stream.Collectors.joining;
import static keywright.text.source.driver.BuilderTerms.UNKNOWN;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.text.source.driver.CqlengineModels.ModelColumn;
import keywright.text.source.driver.CqlengineModels.ModelTable;
import keywright.text.source.driver.StatementClauses.Verb;
import keywright.text.source.evaluation.BoundExpression;
import keywright.text.source.evaluation.Evaluation;
import keywright.text.source.syntax.SourceExpression;
import keywright.text.source.syntax.SourceExpression.Kind;
import keywright.text.source.syntax.SourceScope;

/** Writes the statement that a chain of calls on a model of cqlengine sends. What is done to a fetched row is not followed. */
public final class CqlengineChain {
    private static final Set<String> STEPS = Set.of("""
            objects filter all limit order_by allow_filtering only defer values_list distinct ttl timestamp \
            if_not_exists if_exists iff consistency timeout fetch_size using batch""".split(" "));
    private static final Set<String> ENDS = Set.of("get", "first", "count", "create", "update", "delete");
    private static final Map<String, Verb> WRITES =
            Map.of("create", Verb.INSERT, "update", Verb.UPDATE, "delete", Verb.DELETE);
    private static final Map<String, String> OPERATORS = Map.of(
            "",
            "=",
            "in",
            "IN",
            "gt",
            ">",
            "gte",
            ">=",
            "lt",
            "<",
            "lte",
            "<=",
            "ne",
            "!=",
            "contains",
            "CONTAINS",
            "like",
            "LIKE");
    /** What cqlengine adds to a read that has no limit of its own. */
    private static final String USUAL_LIMIT = "10000";

    private final ModelTable table;
    private final StatementClauses statement;

    private CqlengineChain(ModelTable table, Verb verb) {
        this.table = table;
        statement = new StatementClauses(verb, table.name());
        statement.limit = USUAL_LIMIT;
    }

    /** A quick test, by the name of the last call alone. */
    public static boolean mayBe(SourceExpression expression) {
        return expression.kind() == Kind.CALL
                && (STEPS.contains(expression.text()) || ENDS.contains(expression.text()));
    }

    /** Empty if the expression is no such chain. */
    public static Optional<String> cql(CqlengineModels models, Evaluation evaluation, BoundExpression expression) {
        List<BoundExpression> calls = evaluation.calls(expression);
        if (calls.isEmpty()
                || !mayBe(calls.get(calls.size() - 1).expression())
                || !calls.stream().limit(calls.size() - 1).allMatch(call -> STEPS.contains(call.text()))) {
            return Optional.empty();
        }
        return models.table(modelOf(calls.get(0)), calls.get(0).file()).map(table -> {
            String last = calls.get(calls.size() - 1).text();
            CqlengineChain chain = new CqlengineChain(table, WRITES.getOrDefault(last, Verb.SELECT));
            calls.forEach(chain::add);
            return chain.statement.cql();
        });
    }

    /** The name of the class that the first call is made on. */
    private static String modelOf(BoundExpression first) {
        BoundExpression receiver = first.receiver();
        String name = (receiver.text().equals("objects") ? receiver.receiver() : receiver).text();
        return !name.equals("cls")
                ? name
                : first.file().outline().scopesAt(first.expression().start()).stream()
                        .filter(scope ->
                                !scope.isFunction() && !scope.parameters().isEmpty())
                        .map(SourceScope::name)
                        .findFirst()
                        .orElse(name);
    }

    private void add(BoundExpression call) {
        BoundExpression first = call.argument(0);
        switch (call.text()) {
            case "objects", "filter", "get" ->
                call.arguments().forEach(test -> statement.relations.add(relation(test)));
            case "iff" -> call.arguments().forEach(test -> statement.conditions.add(relation(test)));
            case "if_exists" -> statement.conditions.add("EXISTS");
            case "if_not_exists" -> statement.conditions.add("NOT EXISTS");
            case "ttl" -> statement.using.add("TTL " + numberOrMarker(first));
            case "timestamp" -> statement.using.add("TIMESTAMP ?");
            case "order_by" ->
                call.arguments()
                        .forEach(order -> statement.orders.add(name(order.text().replace("-", ""))
                                + (order.text().startsWith("-") ? " DESC" : "")));
            case "limit" -> statement.limit = first.text().matches("None|0") ? "" : numberOrMarker(first);
            case "allow_filtering" -> statement.allowsFiltering = true;
            case "distinct" -> select(true, names(table.partitionKey().stream()));
            case "count" -> select(false, "count(*)");
            case "create" -> inserted(call).forEach(column -> statement.insert(column.name(), "?"));
            case "update" -> call.arguments().forEach(change -> statement.assignments.add(assignment(change)));
            default -> {
                // The rest narrows the columns, or says how the statement is sent.
            }
        }
    }

    private static String numberOrMarker(BoundExpression value) {
        return value.kind() == Kind.NUMBER ? value.text() : "?";
    }

    private void select(boolean isDistinct, String selection) {
        statement.isDistinct = isDistinct;
        statement.selectors.clear();
        statement.selectors.add(selection);
    }

    /** From an argument such as {@code day__gte=start}. */
    private String relation(BoundExpression test) {
        List<String> words = List.of(test.text().split("__", -1));
        boolean isToken = test.text().startsWith("pk__token");
        String operator = OPERATORS.get(words.size() > (isToken ? 2 : 1) ? words.get(words.size() - 1) : "");
        return test.kind() != Kind.ASSIGNMENT || operator == null
                ? UNKNOWN
                : (isToken ? "token(" + names(table.partitionKey().stream()) + ")" : name(words.get(0))) + " "
                        + operator + " ?";
    }

    /** From an argument such as {@code tags__add=more}. A number is added to a counter. */
    private String assignment(BoundExpression change) {
        String[] words = change.text().split("__", 2);
        String column = name(words[0]);
        boolean isCounter = table.column(words[0])
                .filter(known -> known.type().equals("counter"))
                .isPresent();
        return change.kind() != Kind.ASSIGNMENT
                ? UNKNOWN
                : column + " = "
                        + switch (words.length > 1 ? words[1] : "") {
                            case "" -> isCounter ? column + " + ?" : "?";
                            case "remove" -> column + " - ?";
                            case "prepend" -> "? + " + column;
                            default -> column + " + ?";
                        };
    }

    private String name(String attribute) {
        return table.column(attribute).map(ModelColumn::name).orElse(UNKNOWN);
    }

    private static String names(Stream<ModelColumn> columns) {
        return columns.map(ModelColumn::name).collect(joining(", "));
    }

    /** The key, those that are given, and those with a plain default. Arguments that are spread from a dictionary may give any. */
    private List<ModelColumn> inserted(BoundExpression create) {
        boolean isSpread = create.arguments().stream().anyMatch(argument -> argument.kind() != Kind.ASSIGNMENT);
        return table.columns().stream()
                .filter(column -> isSpread
                        || column.isKey()
                        || create.named(column.attribute()).isPresent()
                        || column.call().argument("default").isPresent())
                .toList();
    }
}
